#include "queue/job_parcel.h"

#include <algorithm>

#include "core/digest.h"
#include "game/position_json.h"
#include "queue/protocol.h"
#include "replay/replay_file.h"

namespace snakepit::queue {
namespace {

Json packed_entrant(const Entrant& entrant, PackedJob& packed) {
  if (const auto* house = std::get_if<const HouseBot*>(&entrant.bot))
    return {{"house", (*house)->name}};
  assert(entrant.source);  // a person steers at the server
  const std::string name = digest(entrant.source->bytes);
  packed.sources.emplace(name, entrant.source);
  return {{"source", name},
          {"file", entrant.source->name},
          {"language", toolchain_of(entrant.source->language).name},
          {"protocol", name_of(entrant.dialect)}};
}

Entrant unpacked_entrant(const JsonField& seat, const Ruleset& ruleset, const BuildEntrant& build) {
  if (const std::optional<JsonField> house = seat.find("house"))
    return {"", {}, &ruleset.house_bot(house->text())};
  return build(seat["source"].text(), {seat["file"].text(), language_named(seat["language"].text()),
                                       "", seat["protocol"].text()});
}

std::optional<SeatRecord> first_answer_in(const JsonField& seat) {
  const std::optional<JsonField> first = seat.find("first");
  if (!first) return std::nullopt;
  SeatRecord record;
  if (const std::optional<JsonField> move = first->find("move")) record.answer = read_move(*move);
  if (const std::optional<JsonField> fault = first->find("fault"))
    record.fault = read_fault(*fault);
  return record;
}

}  // namespace

PackedJob pack_job(const Job& job) {
  PackedJob packed;
  Letter letter{{{"keeps_logs", job.logs == Logs::keep}}, encode_unfinished(job.past)};
  for (Seat seat = 0; seat < job.entrants.size(); ++seat) {
    Json json = packed_entrant(job.entrants[seat], packed);
    json["log_bytes"] = job.log_bytes.empty() ? kMaxLogBytesInMatch : job.log_bytes[seat];
    if (seat < job.first_answers.size() && job.first_answers[seat]) {
      const SeatRecord& first = *job.first_answers[seat];
      json["first"] = {{"move", move_json(first.answer)},
                       {"fault", first.fault ? fault_json(*first.fault) : Json()}};
    }
    letter.head["seats"].push_back(std::move(json));
  }
  packed.bytes = letter.sealed();
  return packed;
}

Job unpack_job(std::string_view bytes, const BuildEntrant& build) {
  const Letter letter = Letter::open(bytes);
  Job job{
      decode_replay(letter.bytes), {}, letter["keeps_logs"].boolean() ? Logs::keep : Logs::drop};
  const std::size_t count = job.past.bots.size();
  for (const JsonField& field : letter["seats"].items(count, count)) {
    const Seat seat = job.entrants.size();
    Entrant& entrant =
        job.entrants.emplace_back(unpacked_entrant(field, *job.past.setup.rules.ruleset, build));
    entrant.name = job.past.bots[seat].name;
    entrant.id = job.past.setup.start.snakes[seat].id;
    job.log_bytes.push_back(
        static_cast<std::size_t>(field["log_bytes"].wide_integer(0, kMaxLogBytesInMatch)));
    job.first_answers.push_back(first_answer_in(field));
  }
  return job;
}

std::string encode_unfinished(Replay replay) {
  replay.ending = Ending::of(replay.play_back());
  return encode_replay(replay);
}

std::string why_not_result_of(const Job& job, const Replay& played, bool is_finished) {
  const MatchSetup& asked = job.past.setup;
  const std::vector<Answers>& before = job.past.answers;
  const bool is_same_match =
      played.setup.rules == asked.rules && played.setup.start == asked.start &&
      played.setup.focus == asked.focus && played.setup.last_tick <= asked.last_tick &&
      std::ranges::mismatch(before, played.answers).in1 == before.end();
  if (!is_same_match) return "it sent the replay of another match";
  return is_finished ? played.mismatch() : "";
}

}  // namespace snakepit::queue
