#pragma once

#include <cstdint>
#include <map>

#include "service/terms/terms.h"

namespace snakepit::service {

// Looks for copied bots in a course, and in the others that the caller teaches. What it finds
// is evidence for a teacher, can be found again, and is kept only in memory.
class Copies {
 public:
  explicit Copies(Terms& terms) : terms_(terms) {}
  ~Copies() { stop_.request_stop(); }

  // `templates` are what was handed out, beside the ruleset's examples.
  void start(Site& site, const Caller& caller, const RulesetName& ruleset,
             std::vector<Source> templates);
  Json list(Site& site, const Caller& caller, const RulesetName& ruleset) const;
  // `pair` is a key from the list.
  Json evidence(Site& site, const Caller& caller, const RulesetName& ruleset,
                const std::string& pair) const;

 private:
  struct Check;

  void run(Check& check, const std::vector<Site*>& sites, const Rules& rules,
           std::vector<Source> templates);
  std::shared_ptr<const Check> find(Site& site, const Caller& caller,
                                    const RulesetName& ruleset) const;

  Terms& terms_;
  mutable std::mutex mutex_;
  std::map<std::pair<const Site*, const Ruleset*>, std::shared_ptr<Check>> checks_;
  std::stop_source stop_;
  FairPool thread_{1, Priority::background};
};

}  // namespace snakepit::service
