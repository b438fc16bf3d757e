#include <catch2/catch.hpp>

#include "ask.hpp"
#include "engine/api/limits.hpp"

using Catch::Contains;
using namespace gambeta;
using namespace gambeta::test;

namespace {

/// The bishop reaches d4, and the ball goes e5, g7, g9, e9 by way of the two rooks.
const std::string three_kicks = "r6R1/9/9/6R2/4*4/9/9/1B7/9 w - - 0 1";

std::string refusal(const std::string& route, const Json& body) { return ask(route, body).value("error", "accepted"); }

Json piece_at(const Json& position, const std::string& square) {
  for (const Json& piece : position["pieces"]) {
    if (piece["square"] == square) return piece;
  }
  return nullptr;
}

Json step(const char* from, const char* to, bool kick = false) { return {{"from", from}, {"to", to}, {"kick", kick}}; }

}  // namespace

TEST_CASE("A position tells of shields and powers") {
  const Json position = ask("position", {{"variant", "bulldog"}, {"moves", {"Nd3"}}});
  CHECK(position["side"] == "black");
  CHECK(piece_at(position, "b8")["power"] == "N");
  CHECK(piece_at(position, "i1")["power"].is_null());
  CHECK(piece_at(position, "a2")["shielded"] == true);
  CHECK(piece_at(position, "d2")["shielded"] == false);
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
  const std::string moves = "{Start} 1. e4! {Best} (1. d4 d5 (1... Nd6)) {After} 1... e5 $14 1-0";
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
  CHECK(api::accept("position", "{\"variant\":\"\xFF").is_refusal);
}

TEST_CASE("Requests past a limit are refused") {
  CHECK(api::accept("ping", "{}" + std::string(api::max_request_bytes, ' ')).is_refusal);
  const std::vector<std::string> moves(api::max_plies + 1, "e4");
  CHECK_THAT(refusal("position", {{"variant", "chess"}, {"moves", moves}}), Contains("longer than 10000 plies"));

  const std::string deep = std::string(50'000, '[') + std::string(50'000, ']');
  for (const std::string& field : {"\"moves\":" + deep, "\"rules\":{\"Goals\":" + deep + "}", "\"tags\":" + deep}) {
    CAPTURE(field.substr(0, 10));
    CHECK(api::accept("pgn", R"({"result":"x","variant":"chess",)" + field + "}").is_refusal);
  }
  Json line = Json::object();
  for (int depth = 0; depth <= 100; ++depth) line = {{"moves", {{{"uci", "e4"}, {"variations", {line}}}}}};
  CHECK_THAT(refusal("pgn", {{"variant", "chess"}, {"line", line}}), Contains("nested more than 100 deep"));
}

TEST_CASE("A search reports from White's point of view, and then says that it is done") {
  const Json messages =
      hear("search", {{"variant", "chess"}, {"moves", {"f3", "e5", "g4"}}, {"depth", 3}, {"lines", 2}});
  REQUIRE(messages.size() >= 2);
  CHECK(messages.back() == Json{{"done", true}});
  const Json lines = messages[messages.size() - 2]["lines"];
  REQUIRE(lines.size() == 2);
  CHECK(lines[0]["moves"][0]["san"] == "Qh4#");
  CHECK(lines[0]["score"]["mate"] == -1);
}

TEST_CASE("A search keeps to its searchmoves, and a move time past the routes' limit is refused") {
  Json request{{"variant", "chess"}, {"moves", {"f3", "e5", "g4"}}, {"depth", 2}, {"lines", 6}};
  request["searchmoves"] = {"a6", "a7a6"};
  const Json messages = hear("search", request);
  const Json lines = messages.at(messages.size() - 2)["lines"];
  REQUIRE(lines.size() == 1);
  CHECK(lines[0]["moves"][0]["san"] == "a6");
  request["moveTime"] = api::max_search_time.count() + 1;
  CHECK(api::accept("search", request.dump()).is_refusal);
}

TEST_CASE("A review starts where it is asked to") {
  const Json messages =
      hear("review", {{"variant", "chess"}, {"moves", {"f3", "e5", "g4"}}, {"from", 2}, {"depth", 3}});
  REQUIRE(messages.size() == 2);
  CHECK(messages[0]["ply"] == 2);
  CHECK(messages[0]["mark"] == 4);
}

TEST_CASE("A search stops when emit says no, and does not claim to be done") {
  for (const auto& [route, request] :
       {std::pair("search", R"({"variant":"chess","moveTime":300000})"),
        std::pair("review", R"({"variant":"chess","moves":["e4"],"moveTime":300000})")}) {
    int heard = 0;
    api::Engine().call(route, request, [&](std::string_view) {
      ++heard;
      return false;
    });
    CHECK(heard == 1);
  }
}

TEST_CASE("A typed move and a search go on from the steps that have been made") {
  Json request{{"variant", "football"}, {"fen", three_kicks}, {"steps", {step("b2", "d4")}}, {"depth", 2}};
  for (const char* text : {"g7", ":g7", "e5g7", "E5-G7", "Bd4:g7", "b2d4,e5g7"}) {
    request["text"] = text;
    CHECK(ask("move", request)["san"] == "Bd4:g7");
  }
  request["text"] = "Rh1";
  CHECK(ask("move", request)["message"]["code"] == "api.other_turn");

  // The winning turn begins with another kick.
  request["steps"].push_back(step("e5", "i9", true));
  const Json reports = hear("search", request);
  const Json steps = reports.at(reports.size() - 2)["lines"][0]["steps"];
  CHECK(steps.at(0)["to"] == "d4");
  CHECK(steps.at(1)["to"] == "i9");
}

TEST_CASE("A refusal has its code, its arguments and its text in each language") {
  const Json answer = ask("turn", {{"variant", "chess"}, {"steps", {step("e2", "j9")}}});
  CHECK(answer["message"] == Json::parse(R"({"code": "api.no_square", "arguments": ["'j9'"], "text": {
      "en": "this board has no square 'j9'", "es": "este tablero no tiene la casilla 'j9'"}})"));
}

TEST_CASE("A variant comes with its piece table and the rules in force") {
  const Json rulebook = ask("rules", {{"variant", "bulldog"}, {"rules", {{"OverProtection", false}}}});
  const Json angel = rulebook["variant"]["pieces"].at(7);
  CHECK(angel["label"]["es"] == "ángel");
  CHECK(angel["letters"] == Json{{"en", "A"}, {"es", "Á"}});
  CHECK(angel["drawings"]["black"] == "black-angel");
  CHECK(angel["shields"] == true);
  CHECK_THAT(rulebook["statement"].dump(), Contains("rule.shield") && !Contains("rule.over_protection"));
}

TEST_CASE("Every built-in game, rule option and evaluation term has its labels") {
  const auto check = [](const std::string& kind, const Json& named) {
    const std::string code = "label." + kind + '.' + named["name"].get<std::string>();
    CAPTURE(code);
    for (const Language language : all_languages) CHECK(catalogue(language).contains(code));
  };
  const Json variants = ask("variants", Json::object())["variants"];
  REQUIRE(variants.size() >= 5);
  for (const Json& variant : variants) {
    check("variant", variant);
    for (const Json& option : variant["options"]) check("option", option);
    for (const Json& option : variant["options"]) check("help", option);
    const Json evaluation = ask("evaluation", {{"variant", variant["name"]}});
    for (const Json& term : evaluation.at("terms")) check("term", term);
  }
}

TEST_CASE("A FEN past the usual end of a match goes on, unless its ball lies in a goal or its length was given") {
  const auto to_go_on = [](const char* fen, const Json& rules = Json::object()) {
    return ask("rules", {{"variant", "football"}, {"fen", fen}, {"rules", rules}}).at("toGoOn");
  };
  CHECK(to_go_on("r8/9/9/9/4*4/9/9/9/R8 w - - 0 9 2-1")["rules"]["Goals"] == "0");
  CHECK(to_go_on("r8/9/9/9/4*4/9/9/9/R8 w - - 0 150")["rules"]["Rounds"] == "0");
  CHECK(to_go_on("r8/9/9/9/4*4/9/9/9/R8 w - - 0 9 2-1", {{"Goals", 2}}).is_null());
  CHECK(to_go_on("r3*4/9/9/9/9/9/9/9/R8 b - - 0 9 1-0").is_null());
}

TEST_CASE("A text is read as another variant only on request") {
  Json request{{"variant", "bulldog"}, {"text", "1. e4 e5 2. Nf3 Nc6 3. Ke3"}};
  CHECK_THAT(ask("read", request)["games"][0]["error"], Contains("Nf3"));
  request["guess"] = true;
  const Json reading = ask("read", request);
  CHECK(reading["games"][0]["variant"] == "chess");
  CHECK_THAT(reading["games"][0]["error"], Contains("Ke3"));
  CHECK_THAT(reading["games"][0]["passedOver"]["text"]["en"], Contains("Nf3"));
}

TEST_CASE("A faulty FEN is blamed on the game that it is most like") {
  const auto fault = [](const char* fen) {
    return ask("read", {{"text", fen}, {"guess", true}})["games"][0]["error"].get<std::string>();
  };
  CHECK_THAT(fault("rjnbkqbna/gppppppppg/10/10/10/10/GPPPPPPPPG/RANBQKBNJR w"), Contains("for bulldog:"));
  CHECK_THAT(fault("rjnbkqbnar/gppppppppg/10/10/10/GPPPPPPPPG/RANBQKBNJR w"), Contains("for bulldog:"));
  CHECK_THAT(fault("rnbqkbnr/ppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w"), Contains("for chess:"));
  CHECK_THAT(fault("rnbq1knbr/9/9/9/4*3/9/9/9/RNBQ1KNBR w"), Contains("for football:"));
}

TEST_CASE("A diagram has the arrows and circles that it is given") {
  const auto with = [](const char* colour, const char* to) {
    return Json{{"variant", "chess"}, {"shapes", {{{"colour", colour}, {"from", "e2"}, {"to", to}}}}};
  };
  CHECK_THAT(ask("diagram", with("G", "e4"))["svg"], Contains("translate(450 650) rotate(-90.0)"));
  CHECK_THAT(ask("diagram", with("R", "e2"))["svg"], Contains(R"(class="ring" cx="450" cy="650")"));
  CHECK_THAT(refusal("diagram", with("<", "e4")), Contains("not G, R, B or Y"));
  CHECK_THAT(refusal("diagram", with("G", "e9")), Contains("no square 'e9'"));
}
