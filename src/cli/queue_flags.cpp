#include "cli/queue_flags.h"

#include <cstdlib>

#include "toolchain/compiler.h"

namespace snakepit {

void QueueFlags::add_to(Command& command, const std::string& help) {
  command.option("--queue URL", url_, help + "; $SNAKEPIT_QUEUE if not given");
  command.option("--queue-ca FILE", ca_, "For TLS: the certificate that signed the broker's");
  command.option("--queue-cert FILE", certificate_, "For TLS: our certificate, if it asks for one");
  command.option("--queue-key FILE", key_, "For TLS: that certificate's key");
  command.option("--queue-creds FILE", credentials_, "A NATS credentials file");
}

std::optional<queue::BrokerSettings> QueueFlags::broker() const {
  const char* variable = std::getenv("SNAKEPIT_QUEUE");
  const std::string url = url_.value_or(variable != nullptr ? variable : "");
  if (!url_ && url.empty()) {
    if (ca_ || certificate_ || key_ || credentials_)
      throw InputError(Message{"the --queue-... flags need --queue nats://HOST:PORT",
                               "--queue-... 选项需要 --queue nats://HOST:PORT"});
    return std::nullopt;
  }
  if (key_ && !certificate_)
    throw InputError(Message{"--queue-key needs --queue-cert", "--queue-key 需要 --queue-cert"});
  for (const std::optional<std::string>& secret : {key_ ? key_ : certificate_, credentials_}) {
    if (!secret || !tool_for(Language::c).can_read(*secret)) continue;
    throw InputError(
        tr("{}: compilers can read this place, and so could a bot's #include; keep the file "
           "elsewhere, such as in /etc/snakepit",
           "{}：编译器能读取这个位置，程序的 #include 也能；请把文件放到别处，例如 /etc/snakepit",
           *secret));
  }
  return queue::BrokerSettings{at_place(url_ ? "--queue" : "SNAKEPIT_QUEUE",
                                        [&] { return queue::BrokerAddress::parse(url); }),
                               ca_.value_or(""), certificate_.value_or(""), key_.value_or(""),
                               credentials_.value_or("")};
}

}  // namespace snakepit
