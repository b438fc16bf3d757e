#include <algorithm>
#include <limits>

#include "engine/api/game_json.hpp"
#include "engine/api/limits.hpp"
#include "engine/api/message_json.hpp"
#include "engine/api/routes.hpp"
#include "engine/art/art.hpp"
#include "engine/records/text_lines.hpp"
#include "variants/board/input_error.hpp"
#include "variants/board/phrases.hpp"
#include "variants/registry.hpp"
#include "variants/royal/definition/variant_file.hpp"

namespace gambeta::api {
namespace {

Json option_json(const OptionSpec& option) {
  constexpr std::array type_names{"check", "spin", "combo", "letters", "text", "button"};
  Json choice_labels = Json::object();
  for (const std::string& choice : option.choices) choice_labels[choice] = label_json("value." + choice, choice);
  return {{"name", option.name},
          {"type", type_names.at(static_cast<std::size_t>(option.type))},
          {"default", option.default_value},
          {"help", option.help},
          {"min", option.min},
          {"max", option.max},
          {"choices", option.choices},
          {"label", label_json("option." + option.name, option.name)},
          {"helpLabel", label_json("help." + option.name, option.help)},
          {"choiceLabels", std::move(choice_labels)}};
}

Json drawing_json(Color side, const PieceKind& kind) {
  const std::string name = art::drawing_name(side, kind);
  return art::drawing(name).empty() ? Json() : Json(name);
}

Json strides_json(const PieceKind& kind) {
  constexpr std::array mode_names{"plain", "lame", "cannon", "grasshopper"};
  Json strides = Json::array();
  for (const Stride& stride : kind.strides()) {
    strides.push_back({{"files", stride.files},
                       {"ranks", stride.ranks},
                       {"range", stride.range},
                       {"mode", mode_names.at(static_cast<std::size_t>(stride.mode))},
                       {"moves", stride.moves},
                       {"captures", stride.captures},
                       {"initial", stride.initial}});
  }
  return strides;
}

Json piece_json(const PieceKind& kind) {
  return {{"letter", letter_json(kind.letter)},
          {"name", kind.name},
          {"label", texts_json(kind.noun())},
          {"letters", texts_json(in_piece_letters(std::string(1, kind.letter)))},
          {"figurine", kind.figurine},
          {"betza", kind.betza},
          {"strides", strides_json(kind)},
          {"drawings", {{"white", drawing_json(Color::white, kind)}, {"black", drawing_json(Color::black, kind)}}},
          {"royal", kind.is_royal},
          {"pawn", kind.is_pawn},
          {"shields", kind.shields},
          {"opensLines", kind.opens_lines},
          {"imitates", kind.imitates}};
}

/// A FEN holds a match's score and round, but not its length. If only the usual length makes it a finished match, it
/// came from a longer one, and these are rules under which it goes on.
Json rules_to_go_on(const AnyGame& game) {
  if (!game.moves().empty() || !game.status().over()) return nullptr;
  OptionValues rules = game.rules();
  for (const OptionSpec& option : game.variant().rule_options) {
    const bool is_length = std::ranges::count(game.variant().length_options, option.name) > 0;
    if (!is_length || rules.at(option.name) != option.default_value) continue;
    rules[option.name] = "0";
    try {
      if (!new_game(game.variant(), game.first_fen(), rules)->status().over()) {
        return {{"rules", rules}, {"message", message_json(Message("api.limit_lifted"))}};
      }
    } catch (const InputError&) {
      // The position can only be the last of a match, as when the ball lies in a goal.
      return nullptr;
    }
  }
  return nullptr;
}

Json shuffled_fen(const Json& request, const Variant& variant) {
  const auto seed = number_in(request, "shuffle", 0, std::numeric_limits<std::int32_t>::max());
  if (!seed) return nullptr;
  if (!variant.shuffled_start) throw InputError(Message("api.no_shuffle", variant.name));
  return variant.shuffled_start(static_cast<std::uint64_t>(*seed));
}

}  // namespace

Json variant_json(const Variant& variant) {
  Json options = Json::array();
  for (const OptionSpec& option : variant.rule_options) options.push_back(option_json(option));
  Json pieces = Json::array();
  for (const PieceKind& kind : variant.pieces) pieces.push_back(piece_json(kind));
  return {{"name", variant.name},
          {"title", variant.title},
          {"label", label_json("variant." + variant.name, variant.title)},
          {"family", variant.family},
          {"definition", own_definition(variant)},
          {"startFen", variant.start_fen},
          {"castles", variant.castling_steps > 0},
          {"shuffles", static_cast<bool>(variant.shuffled_start)},
          {"playedShuffled", variant.is_played_shuffled},
          {"files", variant.files},
          {"ranks", variant.ranks},
          {"options", std::move(options)},
          {"pieces", std::move(pieces)},
          {"promotions", variant.promotions},
          {"hasPlayingTime", variant.has_playing_time()},
          {"hasScore", new_game(variant)->view().ball != Square::none}};
}

Json list_variants(const Json& /*request*/) {
  Json variants = Json::array();
  for (const Variant* variant : all_variants()) variants.push_back(variant_json(*variant));
  Json catalogue = Json::array();
  for (const auto& [name, title] : games::catalogue_entries())
    catalogue.push_back({{"name", name}, {"label", label_json("variant." + name, title)}});
  return {{"version", version()},
          {"variants", std::move(variants)},
          {"catalogue", std::move(catalogue)},
          {"maxRequestBytes", max_request_bytes}};
}

Json read_variants(const Json& request) {
  return variant_file_json(read_variant_file(records::decode_text(read_text(request))));
}

Json variant_file_json(const VariantFile& file) {
  Json variants = Json::array();
  for (const auto& variant : file.variants) variants.push_back(variant_json(*variant));
  Json problems = Json::array();
  for (const VariantFile::Problem& problem : file.problems) {
    problems.push_back(
        {{"line", problem.line}, {"fatal", problem.is_fatal}, {"message", message_json(problem.message)}});
  }
  return {{"variants", std::move(variants)}, {"problems", std::move(problems)}};
}

Json state_rules(const Game& game, const Json& request) {
  const AnyGame& position = game.position();
  Json statement = Json::array();
  for (const RuleNote& note : position.variant().statement(position.rules())) {
    statement.push_back(
        {{"message", message_json(note.text)}, {"piece", letter_json(note.piece)}, {"warning", note.is_warning}});
  }
  return {{"variant", variant_json(position.variant())},
          {"rules", position.rules()},
          {"statement", std::move(statement)},
          {"shuffledFen", shuffled_fen(request, position.variant())},
          {"toGoOn", rules_to_go_on(position)}};
}

}  // namespace gambeta::api
