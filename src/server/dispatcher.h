#pragma once

#include "server/route.h"

namespace snakepit::server {

// Takes each request to its route: finds it, checks the caller, and picks the threads to answer on.
class Dispatcher : public Handler {
 public:
  Dispatcher(Site& site, std::size_t cores);
  ~Dispatcher() override;

  std::size_t body_limit(const Request& head) const override;
  Response too_large(const Request& head) const override;
  Response malformed() const override;
  void handle(Request request, std::function<void(Response)> respond) override;

 private:
  struct Admitted {
    const Route& route;
    Call call;
  };

  // Throws an HttpError unless the request may go to a route.
  Admitted admit(const Request& request) const;
  // None if it was passed on to other threads.
  std::optional<Response> begin(const std::shared_ptr<const Request>& request,
                                const std::function<void(Response)>& respond);

  Site& site_;
  std::vector<Route> routes_ = all_routes();
  FairPool pages_;
  FairPool passwords_;
  FairPool compiler_;
};

}  // namespace snakepit::server
