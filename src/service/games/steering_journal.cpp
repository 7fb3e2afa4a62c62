#include "service/games/steering_journal.h"

#include <fmt/core.h>

namespace snakepit::service {

std::filesystem::path SteeringJournal::path_of(const std::filesystem::path& database,
                                               store::MatchId id) {
  return fmt::format("{}.steered-{}", database.string(), id);
}

SteeringJournal::SteeringJournal(const std::filesystem::path& path, std::size_t seats) {
  std::ifstream old(path);
  std::string line;
  // A crash may have cut the last line short.
  while (std::getline(old, line) && !old.eof() && line.size() == seats &&
         line.find_first_not_of("01234-") == std::string::npos) {
    Answers& answers = earlier_.emplace_back(seats);
    for (Seat seat = 0; seat < seats; ++seat) {
      if (line[seat] != '-') answers[seat] = static_cast<Move>(line[seat] - '0');
    }
  }
  std::error_code ignored;
  std::filesystem::resize_file(path, earlier_.size() * (seats + 1), ignored);
  file_.open(path, std::ios::app);
}

void SteeringJournal::append(const Answers& answers) {
  for (const std::optional<Move> move : answers)
    file_ << (move ? static_cast<char>('0' + static_cast<int>(*move)) : '-');
  file_ << '\n' << std::flush;
}

}  // namespace snakepit::service
