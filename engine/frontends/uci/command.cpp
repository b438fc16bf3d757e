#include "engine/frontends/uci/command.hpp"

#include <array>
#include <utility>

#include "engine/core/options.hpp"
#include "variants/board/input_error.hpp"
#include "variants/board/text.hpp"

namespace gambeta::uci {
namespace {

constexpr std::array<std::pair<std::string_view, Verb>, 15> verbs{{
    {"uci", Verb::uci},
    {"debug", Verb::nothing},
    {"isready", Verb::isready},
    {"setoption", Verb::setoption},
    {"register", Verb::nothing},
    {"ucinewgame", Verb::ucinewgame},
    {"position", Verb::position},
    {"go", Verb::go},
    {"stop", Verb::stop},
    {"ponderhit", Verb::ponderhit},
    {"quit", Verb::quit},
    {"d", Verb::draw},
    {"eval", Verb::eval},
    {"help", Verb::help},
    {"xboard", Verb::xboard},
}};

bool names_option(std::string_view name) {
  try {
    find_option(name);
    return true;
  } catch (const InputError&) {
    return false;
  }
}

}  // namespace

Command::Command(InputLine line) : line_(std::move(line)) {
  std::string_view rest = trim(line_.text);
  if (rest.empty() || rest.starts_with('#')) return;
  verb_ = Verb::unknown;
  for (auto word = take_word(rest); !word.empty(); word = take_word(rest)) {
    for (const auto& [name, verb] : verbs) {
      if (!equal_ignoring_case(word, name)) continue;
      verb_ = verb;
      verb_start_ = static_cast<std::size_t>(word.data() - line_.text.data());
      verb_end_ = verb_start_ + word.size();
      return;
    }
  }
}

std::string_view Command::skipped() const { return trim(std::string_view(line_.text).substr(0, verb_start_)); }

Halves cut_at(std::string_view text, std::string_view keyword) {
  std::string_view rest = text;
  for (auto word = take_word(rest); !word.empty(); word = take_word(rest)) {
    if (equal_ignoring_case(word, keyword)) {
      return {trim(text.substr(0, text.size() - rest.size() - word.size())), trim(rest), true};
    }
  }
  return {trim(text), {}, false};
}

Halves read_setoption(std::string_view arguments) {
  const Halves named = cut_at(arguments, "name");
  const std::string_view text = named.found && named.before.empty() ? named.after : trim(arguments);
  const Halves valued = cut_at(text, "value");
  if (valued.found) return valued;
  const std::size_t equals = text.find('=');
  if (equals != std::string_view::npos) return {trim(text.substr(0, equals)), text.substr(equals + 1), true};

  constexpr int most_words_in_name = 3;
  std::string_view rest = text;
  for (int words = 0; words < most_words_in_name && !take_word(rest).empty(); ++words) {
    const std::string_view name = text.substr(0, text.size() - rest.size());
    if (names_option(name)) return {name, trim(rest), !rest.empty()};
  }
  return valued;
}

}  // namespace gambeta::uci
