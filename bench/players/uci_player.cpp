#include "bench/players/uci_player.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <limits>
#include <utility>

#include "bench/players/digest.hpp"
#include "variants/board/input_error.hpp"
#include "variants/board/text.hpp"
#include "variants/registry.hpp"

namespace gambeta::selfplay {
namespace {

constexpr std::size_t most_options = 1000;

/// Reads "name Hash type spin default 16 min 1 max 1024". Any text will do for a type other than spin, check and combo.
OptionSpec read_offer(std::string_view text) {
  OptionSpec spec;
  take_word(text);
  for (auto word = take_word(text); !word.empty() && word != "type"; word = take_word(text)) {
    spec.name.append(spec.name.empty() ? "" : " ").append(word);
  }
  const std::string_view type = take_word(text);
  if (type == "spin") spec.type = OptionSpec::Type::spin;
  if (type == "check") spec.type = OptionSpec::Type::check;
  if (type == "combo") spec.type = OptionSpec::Type::combo;
  spec.min = std::numeric_limits<std::int64_t>::min();
  spec.max = std::numeric_limits<std::int64_t>::max();
  std::string_view field;
  for (auto word = take_word(text); !word.empty(); word = take_word(text)) {
    if (word == "min" || word == "max" || word == "var" || word == "default") {
      field = word;
      if (word == "var") spec.choices.emplace_back();
    } else if (field == "var") {
      spec.choices.back().append(spec.choices.back().empty() ? "" : " ").append(word);
    } else if (const auto number = read_integer(word); number && (field == "min" || field == "max")) {
      (field == "min" ? spec.min : spec.max) = *number;
    }
  }
  return spec;
}

int read_score(std::string_view unit, std::int64_t amount) {
  if (unit != "mate") return static_cast<int>(std::clamp<std::int64_t>(amount, -search::won_score, search::won_score));
  const int moves = static_cast<int>(std::clamp<std::int64_t>(amount, -search::max_ply, search::max_ply));
  return moves > 0 ? search::mate_score - (2 * moves - 1) : -search::mate_score - 2 * moves;
}

/// UCI has no word for refusing a setting, so engines say it in prose, among harmless remarks.
bool is_objection(std::string_view remark) {
  constexpr std::array signs{"bad value", "cannot",  "could not", "error",  "fail",   "illegal",
                             "invalid",   "no such", "not found", "unable", "unknown"};
  const std::string text = lower_case(remark);
  return std::ranges::any_of(signs, [&](const char* sign) { return text.find(sign) != std::string::npos; });
}

/// Keeps the score and depth of the best line, unless the score is only a bound.
void read_info(std::string_view text, Choice& choice) {
  Choice seen{.depth = choice.depth};
  for (auto word = take_word(text); !word.empty() && word != "pv" && word != "string"; word = take_word(text)) {
    if (word == "multipv" && take_word(text) != "1") return;
    if (word == "lowerbound" || word == "upperbound") return;
    if (word == "depth") {
      seen.depth = static_cast<int>(std::clamp<std::int64_t>(read_integer(take_word(text)).value_or(0), 0, 9999));
    } else if (word == "score") {
      const std::string_view unit = take_word(text);
      if (const auto amount = read_integer(take_word(text))) seen.score = read_score(unit, *amount);
    }
  }
  if (seen.score) choice = seen;
}

std::string go_line(const search::Limits& limits) {
  std::string line = "go";
  for (const Color color : both_colors) {
    const char letter = color == Color::white ? 'w' : 'b';
    if (const auto left = limits.time_left[color]) line += fmt::format(" {}time {}", letter, left->count());
    if (const auto added = limits.increment[color].count(); added > 0) line += fmt::format(" {}inc {}", letter, added);
  }
  if (limits.moves_to_go) line += fmt::format(" movestogo {}", *limits.moves_to_go);
  if (limits.move_time) line += fmt::format(" movetime {}", limits.move_time->count());
  if (limits.nodes) line += fmt::format(" nodes {}", *limits.nodes);
  if (limits.depth) line += fmt::format(" depth {}", *limits.depth);
  return line + '\n';
}

}  // namespace

std::string UciPlayer::build() const { return Digest::of_file(side_.command.front()); }

std::string UciPlayer::ask(std::string_view lines, std::string_view answer, std::optional<Clock::time_point> deadline,
                           const UciLink::Listener& listener) {
  try {
    if (!link_) link_ = std::make_unique<UciLink>(side_.command, venue_.control.stop);
    return link_->ask(lines, answer, deadline.value_or(Clock::now() + venue_.timeout), listener);
  } catch (...) {
    link_.reset();
    throw;
  }
}

void UciPlayer::apply(const std::string& settings) {
  ask(settings + "isready\n", "readyok", {}, [&](std::string_view word, std::string_view rest) {
    const std::string remark =
        word == "info" && take_word(rest) == "string" ? std::string(rest) : fmt::format("{}{}", word, rest);
    if (!settings.empty() && is_objection(remark))
      throw InputError(Message("selfplay.refused_setting", quote(trim(remark))));
  });
}

void UciPlayer::interview() {
  ask("uci\n", "uciok", {}, [&](std::string_view word, std::string_view rest) {
    if (word == "id" && take_word(rest) == "name") name_ = trim(rest);
    if (word != "option" || offered_.size() >= most_options) return;
    const OptionSpec spec = read_offer(rest);
    offered_[bare_name(spec.name)] = spec;
  });
}

const std::string* UciPlayer::given(std::string_view option) const {
  for (const auto& [name, value] : side_.options) {
    if (bare_name(name) == bare_name(option)) return &value;
  }
  return nullptr;
}

std::string UciPlayer::setting(std::string_view option, std::string_view value) const {
  const auto offer = offered_.find(bare_name(option));
  if (offer == offered_.end()) throw InputError(Message("selfplay.no_option", quote(option)));
  const std::string text = offer->second.normalise(value);
  return fmt::format("setoption name {}{}{}\n", offer->second.name, text.empty() ? "" : " value ", text);
}

bool UciPlayer::offers_variant(std::string_view variant) const {
  const auto offer = offered_.find(bare_name(option::variant));
  return offer != offered_.end() && std::ranges::any_of(offer->second.choices, [&](std::string_view choice) {
           return equal_ignoring_case(choice, variant);
         });
}

void UciPlayer::launch() {
  interview();
  if (!venue_.variant_path.empty() && given(option::variant_path) == nullptr &&
      offered_.contains(bare_name(option::variant_path))) {
    // Its complaints may concern the file's other games. What counts is whether it then offers this one.
    ask(setting(option::variant_path, venue_.variant_path) + "isready\n", "readyok");
    interview();
  }
  std::string lines;
  for (const auto& [name, value] : side_.options) {
    if (bare_name(name) != bare_name(option::variant)) lines += setting(name, value);
  }

  // A side that names its own variant answers for that variant's rules.
  const Variant& refereed = venue_.start.variant();
  const std::string* const own_variant = given(option::variant);
  const std::string_view variant = own_variant != nullptr ? std::string_view(*own_variant) : refereed.name;
  const bool is_usual = variant == Options().variant().name;
  // An option such as VariantPath may add variants.
  if (!offers_variant(variant) && !is_usual) {
    apply(std::exchange(lines, ""));
    interview();
  }
  if (offers_variant(variant)) {
    lines += setting(option::variant, variant);
  } else if (!is_usual) {
    throw InputError(Message("selfplay.no_variant", quote(variant)));
  }
  for (const OptionSpec& rule : refereed.rule_options) {
    const std::string& value = venue_.start.rules().at(rule.name);
    const bool is_needed = own_variant == nullptr && value != rule.default_value;
    if (given(rule.name) == nullptr && (is_needed || offered_.contains(bare_name(rule.name)))) {
      lines += setting(rule.name, value);
    }
  }
  apply(lines);
}

void UciPlayer::new_game(std::uint64_t seed) {
  if (!link_) launch();
  std::string lines;
  if (name_.starts_with("Gambeta") && given(option::seed) == nullptr && offered_.contains(bare_name(option::seed))) {
    lines = setting(option::seed, std::to_string(1 + seed % std::numeric_limits<std::int32_t>::max()));
  }
  ask(lines + "ucinewgame\nisready\n", "readyok");
  told_.reset();
}

std::string UciPlayer::position_line(const AnyGame& game) {
  if (!told_) {
    told_ = gambeta::new_game(game.variant(), game.first_fen(), game.rules());
    const bool is_usual = game.first_fen() == game.variant().start_fen && given(option::variant) == nullptr;
    position_ = is_usual ? "position startpos" : "position fen " + game.first_fen();
  }
  for (std::size_t ply = told_->moves().size(); ply < game.moves().size(); ++ply) {
    position_.append(ply == 0 ? " moves " : " ").append(told_->uci(game.moves()[ply]));
    told_->play(game.moves()[ply]);
  }
  return position_ + '\n';
}

Choice UciPlayer::choose(const AnyGame& game, const search::Limits& limits, Clock::time_point deadline) {
  Choice choice;
  const auto listen = [&](std::string_view word, std::string_view rest) {
    if (word == "info") read_info(rest, choice);
  };
  const std::string answer = ask(position_line(game) + go_line(limits), "bestmove", deadline, listen);
  std::string_view rest = answer;
  const std::string_view move = take_word(rest);
  try {
    choice.move = game.read_move(move);
  } catch (const InputError& error) {
    link_.reset();
    throw Forfeit(Forfeit::Cause::illegal_move, Message("selfplay.plays", quote(move), error.message()));
  }
  return choice;
}

}  // namespace gambeta::selfplay
