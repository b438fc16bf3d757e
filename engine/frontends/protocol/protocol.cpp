#include "engine/frontends/protocol/protocol.hpp"

#include "engine/frontends/uci/loop.hpp"
#include "engine/frontends/xboard/loop.hpp"

namespace gambeta {

void run_protocol(Session& session, Channel& channel) {
  if (uci::run(session, channel) == uci::Ending::xboard) cecp::run(session, channel);
  channel.rethrow_failure();
}

std::string protocol_reply(std::string input) {
  std::string reply;
  Session session;
  Channel channel(source_of(std::move(input)), [&](std::string_view lines) { reply += lines; });
  run_protocol(session, channel);
  return reply;
}

}  // namespace gambeta
