#include <catch2/catch.hpp>

#include "tests/support/child.hpp"

namespace gambeta::test {

using Catch::Contains;

TEST_CASE("The man page is sound roff and names commands, flags and options", "[manual]") {
  const Outcome page = run_shell(R"("$0" manual | groff -man -ww -Tascii -P-cbou)");
  CHECK(page.status == 0);
  CHECK(page.err.empty());
  CHECK_THAT(page.out, Contains("gambeta convert FILE...") && Contains("--depth N") && Contains("KickDirection"));
}

TEST_CASE("Bash completes commands, flags, variants and options", "[manual]") {
  const auto [before, typed, expected] = GENERATE(table<std::string, std::string, std::string>({
      {"gambeta", "conv", "convert\n"},
      {"gambeta", "--vers", "--version\n"},
      {"gambeta perft", "--div", "--divide\n"},
      {"gambeta perft --variant", "foot", "football football8\n"},
      {"gambeta -o", "Skill", "SkillLevel=\n"},
  }));
  const std::string script = run_gambeta({"completion"}).out + "COMP_WORDS=(" + before + ' ' + typed + R"()
COMP_CWORD=$((${#COMP_WORDS[@]} - 1))
_gambeta gambeta "${COMP_WORDS[-1]}" "${COMP_WORDS[-2]}"
echo "${COMPREPLY[@]}")";
  CHECK(run_program({"bash"}, script).out == expected);
}

}  // namespace gambeta::test
