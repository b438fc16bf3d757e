#include "engine/frontends/xboard/settings.hpp"

#include <algorithm>
#include <utility>

#include "engine/frontends/xboard/replies.hpp"
#include "engine/records/xboard/dialect.hpp"
#include "variants/board/input_error.hpp"
#include "variants/board/text.hpp"
#include "variants/registry.hpp"

namespace gambeta::cecp {
namespace {

/// XBoard gives up at 1,000 plies.
constexpr int max_football_rounds = 166;

/// Whether `fen` has no seventh field, and agrees with `other` in its board, side to move and castling rights.
bool abridges(std::string_view fen, std::string_view other) {
  const std::vector<std::string_view> fields = split_words(fen);
  return fields.size() == 6 && std::equal(fields.begin(), fields.begin() + 3, split_words(other).begin());
}

}  // namespace

Settings::Settings(Session& session) : session_(session), opening_(session.game().clone()) {}

std::string Settings::features() const { return features_text(session_.options()); }

std::string_view Settings::set(std::string_view name, std::string_view value) {
  if (equal_ignoring_case(trim(name), explain_option)) {
    explaining_ = OptionSpec{std::string(explain_option), OptionSpec::Type::check, "", ""}.normalise(value) == "true";
    return {};
  }
  const OptionSpec& spec = find_option(name);
  if (spec.name == option::variant) throw InputError(Message("xboard.use_variant"));
  const OptionValues before = session_.options().values();
  session_.set_option(spec.name, value);
  if (spec.name == option::variant_path) return spec.name;
  return is_rule_option(spec.name) && session_.options().values() != before ? std::string_view(spec.name) : "";
}

const Variant& Settings::variant_named(std::string_view name) const {
  if (equal_ignoring_case(name, "normal")) return xboard::standard_variant();
  return find_variant_with(session_.options().variant_file(), name);
}

std::unique_ptr<AnyGame> Settings::start(const Variant& variant, std::string_view fen) const {
  OptionValues rules = session_.options().values();
  if (xboard::plies_a_turn(variant) > 1) {
    const std::int64_t rounds = session_.options().number("Rounds");
    if (rounds == 0 || rounds > max_football_rounds) rules["Rounds"] = std::to_string(max_football_rounds);
    // The board cannot be set up again in mid-game.
    rules["Goals"] = "1";
  }
  // XBoard echoes our `setup` to the second engine without the jokers' powers.
  const std::string first = opening_->fen();
  const bool is_echo = split_words(first).size() > 6 && abridges(fen, first);
  return new_game(
      variant, is_same_game(variant, opening_->variant()) && (fen.empty() || is_echo) ? std::string_view(first) : fen,
      rules);
}

std::string Settings::tell_cuts(const AnyGame& game) {
  const auto is_kept = [&](const auto& rule) { return session_.options().text(rule.first) == rule.second; };
  if (std::ranges::all_of(game.rules(), is_kept)) return "";
  const std::string notice = notice_popup(Message("xboard.cut_match", game.rules().at("Rounds")));
  return notice == std::exchange(told_, notice) ? "" : notice;
}

}  // namespace gambeta::cecp
