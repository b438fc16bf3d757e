#pragma once

#include <functional>
#include <optional>
#include <string>
#include <string_view>

#include "messages/message.hpp"

// HTTP, as far as the service needs it.
namespace gambeta::web {

struct Request {
  std::string method;
  std::string path;
  std::string body = {};
  std::string host = "localhost";
  std::optional<std::string> origin = {};
  std::string content_type = "application/json";
  /// The header "Prefer: respond-async", by which a client asks to poll for a search's news.
  bool will_poll = false;
};

/// Sends bytes to the client, and says whether the client is still there.
using Sink = std::function<bool(std::string_view)>;

/// Returns when its search has ended or the sink has said no.
using Stream = std::function<void(const Sink&)>;

struct Response {
  int status = 200;
  std::string content_type = {};
  std::string body = {};
  /// A search answers through this instead of `body`.
  Stream stream = {};
};

Response error_response(int status, const Message& message);

}  // namespace gambeta::web
