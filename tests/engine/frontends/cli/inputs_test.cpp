#include <catch2/catch.hpp>
#include <nlohmann/json.hpp>
#include <regex>
#include <utility>

#include "tests/support/child.hpp"
#include "tests/support/files.hpp"

namespace gambeta::test {
namespace {

/// ECMAScript has no `(?s)`, which lets a dot match a line break.
bool holds(const std::string& text, const std::string& pattern) {
  const bool spans_lines = pattern.starts_with("(?s)");
  return std::regex_search(
      text,
      std::regex(spans_lines ? std::regex_replace(pattern.substr(4), std::regex(R"(\.\*)"), R"([\s\S]*)") : pattern));
}

}  // namespace

TEST_CASE("untidy and unusual inputs give the right output") {
  for (const nlohmann::json& sample : nlohmann::json::parse(read_file(test_path("cases/inputs.json")))) {
#ifndef NDEBUG
    // With assertions on, a search solves no table.
    if (sample["name"].get<std::string>().find(" table ") != std::string::npos) continue;
#endif
    const ScratchFolder folder;
    std::string input = sample["input"];
    std::vector<std::string> arguments = sample["args"];
    if (std::ranges::count(arguments, "{}") > 0)
      std::ranges::replace(arguments, std::string("{}"), folder.write("input", std::exchange(input, "")));
    const Outcome outcome = run_gambeta(arguments, input);
    const std::string output = outcome.out + outcome.err;
    INFO(sample["name"] << '\n' << output);
    CHECK(outcome.status == sample["status"].get<int>());
    CHECK(holds(output, sample["expect"]));
    if (sample.contains("reject")) CHECK_FALSE(holds(output, sample["reject"]));
  }
}

}  // namespace gambeta::test
