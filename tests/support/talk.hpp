#pragma once

#include <catch2/catch.hpp>
#include <string>
#include <vector>

#include "tests/support/child.hpp"
#include "variants/board/text.hpp"

namespace gambeta::test {

/// All that the executable says to piped input, after which it must leave cleanly.
inline std::string talk(const std::string& input, const std::vector<std::string>& arguments = {}) {
  const Outcome outcome = run_gambeta(arguments, input);
  CHECK(outcome.status == 0);
  CHECK(outcome.err.empty());
  return outcome.out;
}

/// The move of the last `bestmove`.
inline std::string best_move(const std::string& reply) {
  const auto lines = lines_starting(reply, "bestmove ");
  REQUIRE_FALSE(lines.empty());
  return std::string(split_words(lines.back()).at(1));
}

}  // namespace gambeta::test
