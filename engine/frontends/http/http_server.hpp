#pragma once

#include <atomic>
#include <memory>

#include "engine/frontends/http/service.hpp"

namespace httplib {
class Server;
}

namespace gambeta::web {

/// Carries a service's requests over HTTP, on the loopback address only.
class HttpServer {
 public:
  /// Takes the port, or any free one for 0. Throws InputError.
  HttpServer(Service& service, int port);
  ~HttpServer();
  HttpServer(const HttpServer&) = delete;
  HttpServer& operator=(const HttpServer&) = delete;

  /// Such as "http://127.0.0.1:8951/".
  std::string url() const;

  /// Serves until `stop` is set, and ends the process if a client then lingers. Throws std::runtime_error if the port
  /// fails before then.
  void run(const std::atomic<bool>& stop);

 private:
  Service& service_;
  std::unique_ptr<httplib::Server> server_;
  int port_;
};

}  // namespace gambeta::web
