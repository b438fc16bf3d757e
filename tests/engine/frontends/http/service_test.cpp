#include "engine/frontends/http/service.hpp"

#include <catch2/catch.hpp>
#include <nlohmann/json.hpp>
#include <thread>

#include "engine/frontends/http/limits.hpp"
#include "variants/board/text.hpp"

using Catch::Contains;
using Json = nlohmann::json;
using namespace gambeta;

namespace {

/// The bishop reaches d4, and the ball goes e5, g7, g9, e9 by way of the two rooks.
const std::string three_kicks = "r6R1/9/9/6R2/4*4/9/9/1B7/9 w - - 0 1";
const std::string endless_search = R"({"variant":"chess","moveTime":300000})";

Json ask(const std::string& route, const Json& body) {
  web::Service service;
  const web::Response response = service.handle({"POST", "/api/" + route, body.dump()});
  if (!response.stream) return Json::parse(response.body);
  Json messages = Json::array();
  response.stream([&](std::string_view bytes) {
    for (const std::string_view line : split(bytes, '\n')) {
      if (!line.empty()) messages.push_back(Json::parse(line));
    }
    return true;
  });
  return messages;
}

std::string refusal(const std::string& route, const Json& body) { return ask(route, body).value("error", "accepted"); }

int status_of(const web::Request& request) { return web::Service().handle(request).status; }

Json piece_on(const Json& position, const std::string& square) {
  for (const Json& piece : position["pieces"]) {
    if (piece["square"] == square) return piece;
  }
  return nullptr;
}

Json step(const char* from, const char* to, bool kick = false) { return {{"from", from}, {"to", to}, {"kick", kick}}; }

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

TEST_CASE("A position tells of shields and powers") {
  const Json position = ask("position", {{"variant", "bulldog"}, {"moves", {"Nd3"}}});
  CHECK(position["side"] == "black");
  CHECK(piece_on(position, "b8")["power"] == "N");
  CHECK(piece_on(position, "i1")["power"].is_null());
  CHECK(piece_on(position, "a2")["shielded"] == true);
  CHECK(piece_on(position, "d2")["shielded"] == false);
  CHECK(position["turn"]["next"].size() == 30);
  CHECK(position["last"] == Json::parse(R"([{"from":"c1","to":"d3"}])"));
}

TEST_CASE("Time decides by the score, and a bare king does not win on time") {
  const auto at = [](const char* variant, const char* fen) {
    return ask("position", {{"variant", variant}, {"fen", fen}, {"rules", {{"Goals", 0}}}});
  };
  const Json match = at("football", "r8/9/9/9/4*4/9/9/9/R8 w - - 0 98 1-2")["match"];
  CHECK(match["resultAtFullTime"] == "0-1");
  CHECK(match["roundsLeft"] == 3);
  CHECK(at("chess", "4k3/8/8/8/8/8/8/R3K3 w - -")["resultOnTime"] == "1/2-1/2");
  CHECK(at("chess", "4k3/8/8/8/8/8/8/R3K3 b - -")["resultOnTime"] == "1-0");
}

TEST_CASE("A football turn is followed step by step") {
  Json request{{"variant", "football"}, {"fen", three_kicks}, {"steps", {step("b2", "c3")}}};
  CHECK(ask("turn", request)["next"].empty());

  request["steps"] = {step("b2", "d4"), step("e5", "g7", true)};
  CHECK(ask("turn", request)["kicksLeft"] == 2);
  CHECK(ask("turn", request)["move"]["san"] == "Bd4:g7");
  request["steps"].push_back(step("g7", "f7", true));
  CHECK_THAT(refusal("turn", request), Contains("the rook on g6 cannot kick from g7 to f7"));
  request["steps"][2] = step("g7", "g9", true);
  request["steps"].push_back(step("g9", "e9", true));
  CHECK(ask("turn", request)["move"]["san"] == "Bd4:g7:g9:e9#");
}

TEST_CASE("A game that is read and written again keeps its notes") {
  const std::string moves = "{Start} 1. e4! {Best} (1. d4 d5 (1... Nd6)) 1... e5 $14 1-0";
  const Json read = ask("read", {{"text", "[White \"A \\\"B\\\"\"]\n" + moves}, {"variant", "bulldog"}});
  const std::string pgn = ask("pgn", read["games"][0]["record"])["text"];
  CHECK_THAT(pgn, Contains(moves) && Contains("[Variant \"bulldog\"]") && Contains("[White \"A \\\"B\\\"\"]"));
}

TEST_CASE("A bad game keeps its good moves and the games after it") {
  const Json games = ask("read", {{"text", "1. e4 e5 2. Ke3 *\n\n1. d4 *"}})["games"];
  REQUIRE(games.size() == 2);
  CHECK_THAT(games[0]["error"], Contains("line 1") && Contains("Ke3"));
  CHECK(games[0]["record"]["line"]["moves"].size() == 2);
  CHECK(games[1]["error"] == "");
}

TEST_CASE("A bad request is refused with its cause") {
  CHECK_THAT(refusal("position", Json::array()), Contains("not a JSON object"));
  CHECK_THAT(refusal("position", {{"variant", 3}}), Contains("variant must be text"));
  CHECK_THAT(refusal("position", {{"variant", "go"}}), Contains("unknown variant 'go'"));
  CHECK_THAT(refusal("position", {{"variant", "chess"}, {"moves", {"e4", "e4"}}}), Contains("ply 2, 'e4'"));
  CHECK_THAT(refusal("position", {{"variant", "chess"}, {"rules", {{"Hash", "9"}}}}), Contains("not a rule option"));
  CHECK_THAT(refusal("turn", {{"variant", "chess"}, {"steps", {step("e2", "j9")}}}), Contains("no square 'j9'"));
  CHECK_THAT(refusal("search", {{"variant", "chess"}, {"moveTime", 300'001}}), Contains("from 1 to 300000"));
  CHECK_THAT(refusal("search", {{"variant", "chess"}, {"moves", {"f3", "e5", "g4", "Qh4"}}}), Contains("is over"));
  CHECK(status_of({"POST", "/api/position", "{\"variant\":\"\xFF"}) == 400);
}

TEST_CASE("Requests past a limit are refused") {
  CHECK(status_of({"POST", "/api/position", std::string(web::max_request_bytes + 1, ' ')}) == 413);
  const std::vector<std::string> moves(web::max_plies + 1, "e4");
  CHECK_THAT(refusal("position", {{"variant", "chess"}, {"moves", moves}}), Contains("longer than 10000 plies"));

  const std::string deep = std::string(50'000, '[') + std::string(50'000, ']');
  for (const std::string& field : {"\"moves\":" + deep, "\"rules\":{\"Goals\":" + deep + "}", "\"tags\":" + deep}) {
    CAPTURE(field.substr(0, 10));
    CHECK(status_of({"POST", "/api/pgn", R"({"result":"x","variant":"chess",)" + field + "}"}) == 400);
  }
  Json line = Json::object();
  for (int depth = 0; depth <= 100; ++depth) line = {{"moves", {{{"uci", "e4"}, {"variations", {line}}}}}};
  CHECK_THAT(refusal("pgn", {{"variant", "chess"}, {"line", line}}), Contains("nested more than 100 deep"));
}

TEST_CASE("A search reports from White's point of view, and then says that it is done", "[threads]") {
  const Json messages =
      ask("search", {{"variant", "chess"}, {"moves", {"f3", "e5", "g4"}}, {"depth", 3}, {"lines", 2}});
  REQUIRE(messages.size() >= 2);
  CHECK(messages.back() == Json{{"done", true}});
  const Json lines = messages[messages.size() - 2]["lines"];
  REQUIRE(lines.size() == 2);
  CHECK(lines[0]["moves"][0]["san"] == "Qh4#");
  CHECK(lines[0]["score"]["mate"] == -1);
}

TEST_CASE("A review starts where it is asked to", "[threads]") {
  const Json messages = ask("review", {{"variant", "chess"}, {"moves", {"f3", "e5", "g4"}}, {"from", 2}, {"depth", 3}});
  REQUIRE(messages.size() == 2);
  CHECK(messages[0]["ply"] == 2);
  CHECK(messages[0]["mark"] == 4);
}

TEST_CASE("A search ends with its client, and frees its place for another", "[threads]") {
  web::Service service;
  std::vector<web::Response> open;
  while (open.size() < web::max_searches) open.push_back(service.handle({"POST", "/api/search", endless_search}));
  CHECK(service.handle({"POST", "/api/search", endless_search}).status == 503);
  CHECK(service.handle({"POST", "/api/position", endless_search}).status == 200);

  const auto start = search::Clock::now();
  open.back().stream([](std::string_view) { return false; });
  CHECK(search::Clock::now() - start < web::max_search_time / 2);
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
