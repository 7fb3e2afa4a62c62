#include "service/common/host.h"

#include <fmt/core.h>
#include <sys/stat.h>

#include "match/dialect_probe.h"
#include "store/course.h"
#include "store/data_folder.h"
#include "store/versions.h"

namespace snakepit::service {
namespace {

Descriptor claim_data(const std::filesystem::path& data) {
  if (tool_for(Language::c).can_read(data)) {
    throw InputError(
        tr("{}: compilers can read this place, and so could a bot's #include; choose a --data "
           "folder elsewhere, such as /var/lib/snakepit",
           "{}：编译器能读取这个位置，程序的 #include 也能；请把 --data 文件夹设在别处，例如 "
           "/var/lib/snakepit",
           data.string()));
  }
  Descriptor lock = store::claim_folder(data);
  store::make_private_file(store::database_in(data));
  return lock;
}

}  // namespace

Host::Host(const Options& options)
    : sandbox_(options.trust),
      lock_(claim_data(options.data)),
      compiler_(sandbox_, Cache(absolute(options.data) / "cache")),
      db_(store::database_in(options.data),
          [this] { return compiler_.cache().make_room(compiler_.cache().folder()); }),
      workers_(options.broker ? std::make_unique<queue::Coordinator>(*options.broker) : nullptr) {
  mkdir(compiler_.cache().folder().c_str(), 0700);
}

Rules Host::rules(const RulesetName& name) {
  const auto db = db_.read();
  return name ? store::rules_in_force(*db, *Rules::named(*name).ruleset) : store::course_rules(*db);
}

Entrant Host::build(const std::string& account, int number) {
  const store::Version version = store::find_version(*db_.read(), account, number).value();
  Entrant bot =
      Entrant::built(compiler_, store::source_of(*db_.read(), account, number), version.snake());
  if (fit_dialect(bot, *Rules::named(version.rules).ruleset, compiler_))
    db_.write([&](const store::Connection& db) {
      store::set_protocol(db, account, number, name_of(bot.dialect));
    });
  return bot;
}

Entrant Host::entrant_of(const std::string& account, int version, SnakeId id) {
  try {
    Entrant bot = build(account, version);
    bot.id = id;
    return bot;
  } catch (const InputError&) {
    throw NoLongerCompiles(fmt::format(
        "version {} of {} no longer compiles here; its owner should upload it again to see why",
        version, account));
  }
}

}  // namespace snakepit::service
