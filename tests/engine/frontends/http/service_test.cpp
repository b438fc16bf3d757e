#include "engine/frontends/http/service.hpp"

#include <catch2/catch.hpp>
#include <nlohmann/json.hpp>
#include <thread>

#include "engine/api/limits.hpp"

using Catch::Contains;
using Json = nlohmann::json;
using namespace gambeta;

namespace {

const std::string endless_search = R"({"variant":"chess","moveTime":300000})";

int status_of(const web::Request& request) { return web::Service().handle(request).status; }

}  // namespace

TEST_CASE("The page and its artwork are served, and no other file") {
  web::Service service;
  CHECK_THAT(service.handle({"GET", "/"}).body, Contains("<title>Gambeta</title>"));
  CHECK(service.handle({"GET", "/main.js"}).content_type == "text/javascript; charset=utf-8");
  CHECK(service.handle({"GET", "/pieces/black-joker.svg"}).content_type == "image/svg+xml");
  for (const char* path : {"/../CMakeLists.txt", "/pieces/", "", "/api/nothing"}) {
    CHECK(service.handle({"GET", path}).status == 404);
  }
  CHECK(service.handle({"GET", "/api/position"}).status == 405);
  CHECK(service.handle({"DELETE", "/"}).status == 405);
}

TEST_CASE("Only this machine's names and the page's own origin are served") {
  for (const char* host : {"localhost", "LOCALHOST:8951", "127.0.0.1:1"}) {
    CHECK(status_of({.method = "GET", .path = "/", .host = host, .origin = std::string("http://") + host}) == 200);
  }
  for (const char* host : {"", "example.org", "localhost.example.org", "127.0.0.1.example.org:80", "localhost:1@x"}) {
    CHECK(status_of({.method = "GET", .path = "/", .host = host}) == 403);
  }
  for (const char* origin : {"", "null", "http://example.org", "http://localhost:2", "https://localhost:1"}) {
    CHECK(status_of({"POST", "/api/position", R"({"variant":"chess"})", "localhost:1", origin}) == 403);
  }
  CHECK(status_of({.method = "POST", .path = "/api/position", .body = "{}", .content_type = "text/plain"}) == 415);
}

TEST_CASE("A route's answer gets its status") {
  CHECK(status_of({"GET", "/api/variants"}) == 200);
  CHECK(status_of({"POST", "/api/position", R"({"variant":"go"})"}) == 400);
  CHECK(status_of({"POST", "/api/search", R"({"variant":"go"})"}) == 400);
  CHECK(status_of({"POST", "/api/position", std::string(api::max_request_bytes + 1, ' ')}) == 413);
}

TEST_CASE("A search is streamed, or polled until it is stopped", "[threads]") {
  web::Service service;
  web::Request request{"POST", "/api/search", R"({"variant":"chess","moves":["f3","e5","g4"],"depth":2})"};
  std::string streamed;
  service.handle(request).stream([&](std::string_view bytes) { return !streamed.append(bytes).empty(); });
  CHECK_THAT(streamed, Contains("Qh4#") && Contains("{\"done\":true}\n"));

  request.will_poll = true;
  const web::Response started = service.handle(request);
  REQUIRE(started.status == 202);
  const std::string path = "/searches/" + Json::parse(started.body)["search"].get<std::string>();
  std::string polled;
  while (polled.find("done") == std::string::npos) {
    const web::Response news = service.handle({"GET", path});
    REQUIRE(news.status == 200);
    polled += news.body;
  }
  CHECK_THAT(polled, Contains("Qh4#"));
  CHECK(service.handle({"DELETE", path}).status == 200);
  CHECK(service.handle({"GET", path}).status == 404);
}

TEST_CASE("A search ends with its client, and frees its place for another", "[threads]") {
  web::Service service;
  std::vector<web::Response> open;
  while (open.size() < web::max_searches) open.push_back(service.handle({"POST", "/api/search", endless_search}));
  CHECK(service.handle({"POST", "/api/search", endless_search}).status == 503);
  CHECK(service.handle({"POST", "/api/position", endless_search}).status == 200);

  const auto start = search::Clock::now();
  open.back().stream([](std::string_view) { return false; });
  CHECK(search::Clock::now() - start < api::max_search_time / 2);
  open.pop_back();
  CHECK(service.handle({"POST", "/api/search", endless_search}).status == 200);
}

TEST_CASE("Closing the service cuts its searches short, and none claims to be done", "[threads]") {
  web::Service service;
  std::array<std::string, 2> heard;
  std::atomic<int> started = 0;
  std::vector<std::thread> tabs;
  for (std::string& text : heard) {
    tabs.emplace_back([&] {
      service.handle({"POST", "/api/search", endless_search}).stream([&](std::string_view bytes) {
        if (text.empty()) ++started;
        text += bytes;
        return true;
      });
    });
  }
  while (started < 2) std::this_thread::sleep_for(std::chrono::milliseconds(5));
  service.close();
  for (std::thread& tab : tabs) tab.join();
  for (const std::string& text : heard) CHECK_THAT(text, !Contains("done"));
}
