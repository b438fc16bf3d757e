#include "engine/frontends/xboard/command.hpp"

#include <algorithm>
#include <array>
#include <utility>

#include "variants/board/text.hpp"

namespace gambeta::cecp {
namespace {

constexpr auto verbs = std::to_array<std::pair<std::string_view, Verb>>({
    {"protover", Verb::protover},
    {"post", Verb::post},
    {"nopost", Verb::nopost},
    {"hard", Verb::hard},
    {"easy", Verb::easy},
    {"time", Verb::time},
    {"?", Verb::move_now},
    {".", Verb::status},
    {"bk", Verb::book},
    {"lift", Verb::lift},
    {"put", Verb::put},
    {"computer", Verb::computer},
    {"ping", Verb::ping},
    {"usermove", Verb::usermove},
    {"go", Verb::go},
    {"hint", Verb::hint},
    {"level", Verb::level},
    {"st", Verb::st},
    {"sd", Verb::sd},
    {"memory", Verb::memory},
    {"cores", Verb::cores},
    {"option", Verb::option},
    {"new", Verb::new_game},
    {"variant", Verb::variant},
    {"force", Verb::force},
    {"playother", Verb::playother},
    {"white", Verb::white},
    {"black", Verb::black},
    {"setboard", Verb::setboard},
    {"edit", Verb::edit},
    {"undo", Verb::undo},
    {"remove", Verb::remove},
    {"analyze", Verb::analyze},
    {"exit", Verb::exit},
    {"result", Verb::result},
    {"quit", Verb::quit},
});

/// These need no action. To ignore `draw` is to decline it, and the search takes no account of the opponent's clock.
constexpr auto ignored = std::to_array<std::string_view>(
    {"xboard", "accepted", "rejected", "random", "otim", "draw", "name", "rating", "ics", "hover", "egtpath"});

bool looks_like_move(std::string_view word) {
  return word == "@@@@" || lower_case(word).starts_with("o-o") ||
         std::ranges::adjacent_find(
             word, [](char file, char rank) { return file >= 'a' && file <= 'j' && is_digit(rank); }) != word.end();
}

}  // namespace

Command::Command(InputLine line) : line_(std::move(line)) {
  std::string_view rest = trim(line_.text);
  const std::string_view word = take_word(rest);
  const auto is_word = [&](std::string_view name) { return equal_ignoring_case(name, word); };
  if (word.empty() || word.starts_with('#') || std::ranges::any_of(ignored, is_word)) return;
  const auto known = std::ranges::find_if(verbs, is_word, &std::pair<std::string_view, Verb>::first);
  has_verb_ = known != verbs.end();
  verb_ = has_verb_ ? known->second : rest.empty() && looks_like_move(word) ? Verb::usermove : Verb::unknown;
}

std::string_view Command::arguments() const {
  std::string_view rest = line_.text;
  if (has_verb_) take_word(rest);
  return trim(rest);
}

}  // namespace gambeta::cecp
