#include "bench/report/identity.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "bench/players/fields.hpp"
#include "engine/records/definition_tag.hpp"
#include "variants/board/input_error.hpp"
#include "variants/board/text.hpp"

namespace gambeta::selfplay {
namespace {

/// Long values are shown from the first word that differs.
std::optional<Message> contrast(std::string_view name, std::string_view found, std::string_view expected) {
  if (found == expected) return std::nullopt;
  const auto alike = static_cast<std::size_t>(std::ranges::mismatch(found, expected).in1 - found.begin());
  const std::size_t space = found.substr(0, alike).rfind(' ');
  const std::size_t from = space == std::string_view::npos ? 0 : space + 1;
  const auto shown = [&](std::string_view value) {
    return value.empty() ? Message("report.nothing") : Message::literal(quote(value.substr(from)));
  };
  return Message("report.differs", name, shown(found), shown(expected));
}

}  // namespace

bool is_match_game(const records::Record& record) { return !record.tag(tag::first).empty(); }

std::optional<Message> difference_in(std::string_view tag, const records::Record& game,
                                     const records::Record& expected) {
  return contrast(tag, game.tag(tag), expected.tag(tag));
}

std::optional<Message> difference(const records::Record& game, const records::Record& expected) {
  if (auto found = contrast("Variant", game.variant->name, expected.variant->name)) return found;
  if (auto found = contrast(records::definition_tag, records::definition_as_tag(game.variant->definition),
                            records::definition_as_tag(expected.variant->definition)))
    return found;
  for (const auto& [name, value] : expected.rules) {
    if (auto found = contrast(name, game.rules.at(name), value)) return found;
  }
  for (const auto name : {tag::first, tag::second, tag::openings, tag::adjudication, tag::playing_time, tag::sprt}) {
    if (auto found = difference_in(name, game, expected)) return found;
  }
  return std::nullopt;
}

statistics::Sprt read_sprt(std::string_view text) {
  constexpr double most_elo = 1000;
  constexpr double least_chance = 0.000001;
  constexpr double most_chance = 0.4;
  statistics::Sprt sprt;
  for (const Field& field : read_fields(text)) {
    if (field.key == "elo0" || field.key == "elo1") {
      (field.key == "elo0" ? sprt.elo0 : sprt.elo1) = field.decimal(-most_elo, most_elo);
    } else if (field.key == "alpha" || field.key == "beta") {
      (field.key == "alpha" ? sprt.alpha : sprt.beta) = field.decimal(least_chance, most_chance);
    } else {
      field.refuse("elo0 elo1 alpha beta");
    }
  }
  if (sprt.elo0 >= sprt.elo1) throw InputError(Message("report.elo_order", sprt.elo0, sprt.elo1));
  return sprt;
}

std::string sprt_text(const statistics::Sprt& sprt) {
  return fmt::format("elo0={} elo1={} alpha={} beta={}", sprt.elo0, sprt.elo1, sprt.alpha, sprt.beta);
}

}  // namespace gambeta::selfplay
