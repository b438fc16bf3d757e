#include "engine/frontends/http/http_server.hpp"

#include <fmt/format.h>
#include <httplib.h>

#include <cstdlib>
#include <future>
#include <list>

#include "engine/api/limits.hpp"
#include "engine/system/browser.hpp"
#include "variants/board/input_error.hpp"

namespace gambeta::web {
namespace {

using Handled = httplib::Server::HandlerResponse;

constexpr const char* loopback = "127.0.0.1";
/// How long a connection may delay the exit.
constexpr std::chrono::seconds parting_time(1);

/// A thread for each connection. With a fixed number of them, that many slow clients would keep out all others.
class ThreadEach : public httplib::TaskQueue {
 public:
  /// Later versions of the library want to hear whether the task was taken.
  using Taken = decltype(std::declval<httplib::TaskQueue>().enqueue({}));

  Taken enqueue(std::function<void()> task) override {
    tasks_.remove_if(
        [](const auto& old) { return old.wait_for(std::chrono::seconds(0)) == std::future_status::ready; });
    try {
      tasks_.push_back(std::async(std::launch::async, task));
    } catch (const std::system_error&) {
      task();
    }
    return static_cast<Taken>(true);
  }

  void shutdown() override { tasks_.clear(); }

 private:
  std::list<std::future<void>> tasks_;
};

Request without_body(const httplib::Request& request) {
  Request plain{.method = request.method,
                .path = request.path,
                .host = request.get_header_value("Host"),
                .content_type = request.get_header_value("Content-Type"),
                .will_poll = request.get_header_value("Prefer") == "respond-async"};
  if (request.has_header("Origin")) plain.origin = request.get_header_value("Origin");
  return plain;
}

void send(Response answer, httplib::Response& response) {
  response.status = answer.status;
  if (!answer.stream) return response.set_content(answer.body, answer.content_type);
  response.set_chunked_content_provider(
      answer.content_type, [stream = std::move(answer.stream)](std::size_t /*offset*/, httplib::DataSink& sink) {
        stream([&](std::string_view bytes) { return sink.write(bytes.data(), bytes.size()); });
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
    if (received <= api::max_request_bytes) plain.body.append(bytes, size);
    received += size;
    return received <= 4 * api::max_request_bytes;
  });
  const bool cut_short = !whole && received <= api::max_request_bytes;
  send(cut_short ? error_response(400, Message("api.body_cut_short")) : service.handle(plain), response);
}

}  // namespace

HttpServer::HttpServer(Service& service, int port)
    : service_(service), server_(std::make_unique<httplib::Server>()), port_(port) {
  server_->new_task_queue = [] { return new ThreadEach; };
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
  throw InputError(port == 0 ? Message("api.no_port", loopback) : Message("api.port_in_use", port, url()));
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
    // The library cannot break off a request that is still arriving. The server keeps nothing, so it just leaves.
    const auto deadline = std::chrono::steady_clock::now() + parting_time;
    while (!ended) {
      if (std::chrono::steady_clock::now() >= deadline) std::_Exit(EXIT_SUCCESS);
      std::this_thread::sleep_for(std::chrono::milliseconds(10));
    }
  });
  server_->listen_after_bind();
  ended = true;
  watcher.join();
  if (!stop) throw std::runtime_error(fmt::format("stopped listening on port {}", port_));
}

}  // namespace gambeta::web
