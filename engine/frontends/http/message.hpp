#pragma once

#include <functional>
#include <optional>
#include <stdexcept>
#include <string>
#include <string_view>

// HTTP, as far as the service needs it.
namespace gambeta::web {

struct Request {
  std::string method;
  std::string path;
  std::string body = {};
  std::string host = "localhost";
  std::optional<std::string> origin = {};
  std::string content_type = "application/json";
};

/// Sends bytes to the client, and says whether the client is still there.
using Sink = std::function<bool(std::string_view)>;

struct Response {
  int status = 200;
  std::string content_type = {};
  std::string body = {};
  /// A search answers through this instead of `body`. It returns when the search has ended or the sink has said no.
  std::function<void(const Sink&)> stream = {};
};

/// Every search that the server allows is running.
class Busy : public std::runtime_error {
 public:
  using std::runtime_error::runtime_error;
};

/// {"error": message}
Response error_response(int status, std::string_view message);

}  // namespace gambeta::web
