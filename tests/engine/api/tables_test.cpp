#include <catch2/catch.hpp>

#include "ask.hpp"
#include "engine/api/api.hpp"

using Catch::Contains;
using namespace gambeta;
using namespace gambeta::test;

namespace {

/// The last message, after stopping at the first share above `most`.
Json probe(const Json& request, double most = 1) {
  Json last;
  api::Engine().call("tables", request.dump(), [&](std::string_view text) {
    if (const Json message = Json::parse(text); !message.contains("done")) last = message;
    return last.value("share", 0.0) <= most;
  });
  return last;
}

}  // namespace

TEST_CASE("A four-man ending is solved on request, and then stays at hand") {
  Json request{
      {"variant", "tiny"},
      {"definition",
       "[tiny:chess]\nmaxFile = 4\nmaxRank = 4\npawn = -\ncastling = false\nstartFen = k3/4/4/2RK w - - 0 1\n"},
      {"fen", "k3/2R1/1K2/3r w - - 0 1"}};
  const Json before = probe(request);
  CHECK(before.at("verdict").is_null());
  CHECK(before.at("unsolved").at("ending") == "KRvKR");

  request["solve"] = true;
  CHECK(probe(request, -1).contains("share"));
  const Json verdict = probe(request).at("verdict");
  request["solve"] = false;
  CHECK(probe(request).at("verdict") == verdict);
  request["fen"] = "k3/2R1/K3/1r2 w - - 0 1";
  CHECK(probe(request).at("verdict").at("moves").size() > 1);
  request["fen"] = "k3/3R/K3/2r1 w - - 0 1";
  CHECK(probe(request).at("verdict").at("score") == Json{{"points", 1}, {"mate", 2}});
}

TEST_CASE("An ending that would not fit in memory says so, and what to do") {
  const Json answer = probe({{"variant", "bulldog10"}, {"fen", "k9/p9/10/10/10/10/10/10/1P8/K9 w"}, {"solve", true}});
  CHECK(answer.at("unsolved").is_null());
  CHECK_THAT(answer.at("warnings").at(0), Contains("gambeta tables KPvKP"));
}
