#pragma once

#include "api/exchange.h"
#include "api/route.h"
#include "queue/fair_pool.h"

namespace snakepit::api {

// Takes each request to its route: finds it, checks the caller, and picks the threads to answer on.
class Dispatcher : public http::Handler {
 public:
  Dispatcher(Campus& campus, std::size_t cores);
  ~Dispatcher() override;

  std::size_t body_limit(const Request& head) const override;
  Response too_large(const Request& head) const override;
  Response malformed() const override;
  void handle(Request request, std::function<void(Response)> respond) override;
  void prepare_to_stop() override;

 private:
  struct Admitted {
    const Route& route;
    Call call;
  };

  // These throw a Refusal: if there is none, and if the caller may not use it.
  Admitted find_route(const Request& request) const;
  Admitted admit(Admitted found) const;
  bool goes_in_order(const Request& request) const;
  // Both give none if it was passed on to other threads.
  static std::optional<Response> answer(const Admitted& admitted,
                                        const std::shared_ptr<Exchange>& exchange);
  std::optional<Response> begin(const std::shared_ptr<Exchange>& exchange);

  Campus& campus_;
  std::vector<Route> routes_ = all_routes();
  FairPool pages_;
  FairPool passwords_;
  FairPool provider_;
  FairPool archives_;
  FairPool in_order_;
};

}  // namespace snakepit::api
