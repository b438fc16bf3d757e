#include "engine/frontends/http/http_server.hpp"

#include <fmt/core.h>
#include <httplib.h>

#include "engine/frontends/http/limits.hpp"
#include "engine/system/browser.hpp"
#include "variants/board/input_error.hpp"

namespace gambeta::web {
namespace {

using Handled = httplib::Server::HandlerResponse;

constexpr const char* loopback = "127.0.0.1";
/// Each search holds a thread, and so does each connection that a browser opens ahead of need.
constexpr std::size_t connection_threads = max_searches + 16;

Request without_body(const httplib::Request& request) {
  Request plain{.method = request.method,
                .path = request.path,
                .host = request.get_header_value("Host"),
                .content_type = request.get_header_value("Content-Type")};
  if (request.has_header("Origin")) plain.origin = request.get_header_value("Origin");
  return plain;
}

void send(Response answer, httplib::Response& response) {
  response.status = answer.status;
  if (!answer.stream) return response.set_content(answer.body, answer.content_type);
  response.set_chunked_content_provider(
      answer.content_type, [stream = std::move(answer.stream)](std::size_t /*offset*/, httplib::DataSink& sink) {
        stream([&](std::string_view bytes) { return sink.is_writable() && sink.write(bytes.data(), bytes.size()); });
        sink.done();
        return true;
      });
}

/// Answers everything but a POST that passed the screen, whose body is still to be read.
Handled answer_early(Service& service, const httplib::Request& request, httplib::Response& response) {
  // The library has no switch for ranges or compression, and its Brotli takes far longer than loopback does.
  auto& changeable = const_cast<httplib::Request&>(request);
  changeable.headers.erase("Accept-Encoding");
  changeable.ranges.clear();

  const Request plain = without_body(request);
  if (plain.method == "POST" && !Service::screen(plain)) return Handled::Unhandled;
  send(service.handle(plain), response);
  return Handled::Handled;
}

void answer_post(Service& service, const httplib::Request& request, httplib::Response& response,
                 const httplib::ContentReader& read) {
  Request plain = without_body(request);
  // Counted here, as the library's own limit passes a chunked or compressed body. A little more is read and dropped,
  // because a client that is still sending would miss the refusal.
  std::size_t received = 0;
  const bool whole = read([&](const char* bytes, std::size_t size) {
    if (received <= max_request_bytes) plain.body.append(bytes, size);
    received += size;
    return received <= 4 * max_request_bytes;
  });
  const bool cut_short = !whole && received <= max_request_bytes;
  send(cut_short ? error_response(400, "bad request: its body did not arrive") : service.handle(plain), response);
}

}  // namespace

HttpServer::HttpServer(Service& service, int port)
    : service_(service), server_(std::make_unique<httplib::Server>()), port_(port) {
  server_->new_task_queue = [] { return new httplib::ThreadPool(connection_threads); };
  server_->set_socket_options([](auto socket) { system::keep_port_to_oneself(static_cast<std::uintptr_t>(socket)); });
  server_->set_tcp_nodelay(true);
  // One request a connection, so that the unread body of a refused request is never taken for the next one.
  server_->set_keep_alive_max_count(1);
  server_->set_keep_alive_timeout(1);
  server_->set_default_headers({
      {"Content-Security-Policy",
       "default-src 'self'; img-src 'self' blob:; base-uri 'none'; form-action 'none'; frame-ancestors 'none'"},
      {"X-Content-Type-Options", "nosniff"},
      {"Cross-Origin-Resource-Policy", "same-origin"},
      {"Cache-Control", "no-cache"},
  });
  server_->set_pre_routing_handler([&service](const httplib::Request& request, httplib::Response& response) {
    return answer_early(service, request, response);
  });
  server_->Post("/api/[a-z]+",
                [&service](const httplib::Request& request, httplib::Response& response,
                           const httplib::ContentReader& read) { answer_post(service, request, response, read); });

  if (port == 0) port_ = server_->bind_to_any_port(loopback);
  if (port == 0 ? port_ > 0 : server_->bind_to_port(loopback, port)) return;
  if (port == 0) throw InputError(fmt::format("cannot listen on any port of {}", loopback));
  throw InputError(
      fmt::format("port {} is in use, or not allowed. If Gambeta is already running, open {}; "
                  "else choose another with --port",
                  port, url()));
}

HttpServer::~HttpServer() = default;

std::string HttpServer::url() const { return fmt::format("http://{}:{}/", loopback, port_); }

void HttpServer::run(const std::atomic<bool>& stop) {
  std::atomic<bool> ended = false;
  // A signal handler can only set the flag, and the library ignores a stop that comes before it listens.
  std::thread watcher([&] {
    while (!ended && !(stop && server_->is_running())) std::this_thread::sleep_for(std::chrono::milliseconds(50));
    service_.close();
    server_->stop();
  });
  server_->listen_after_bind();
  ended = true;
  watcher.join();
  if (!stop) throw std::runtime_error(fmt::format("stopped listening on port {}", port_));
}

}  // namespace gambeta::web
