#include <sstream>

#include "engine/api/game_json.hpp"
#include "engine/api/limits.hpp"
#include "engine/api/message_json.hpp"
#include "engine/api/routes.hpp"
#include "engine/records/reader.hpp"
#include "engine/records/text_lines.hpp"
#include "engine/records/writer.hpp"
#include "variants/board/input_error.hpp"
#include "variants/registry.hpp"

namespace gambeta::api {
namespace {

void put_fault(Json& entry, const Message& fault, std::int64_t line) {
  entry["error"] = fault.text();
  entry["message"] = message_json(fault);
  entry["line"] = line;
}

Json read_game_json(const records::ReadGame& game) {
  Json entry{{"error", ""}, {"message", nullptr}, {"record", nullptr}, {"assumed", game.variant_is_assumed}};
  entry["variant"] = game.record.variant == nullptr ? Json() : Json(game.record.variant->name);
  entry["passedOver"] = game.preferred_fault ? message_json(*game.preferred_fault) : Json();
  put_warnings(entry, game.notices);
  if (game.fault) put_fault(entry, *game.fault, game.fault_line);
  // What came before a bad move is still worth seeing.
  if (!game.ok() && (game.record.variant == nullptr || game.record.line.moves.empty())) return entry;
  try {
    entry["record"] = record_json(game.record);
  } catch (const InputError& error) {
    put_fault(entry, records::located("", game.first_line, error.message()), game.first_line);
  }
  return entry;
}

}  // namespace

Json read_games(const Json& request) {
  const auto variant = text_in(request, "variant").empty() ? nullptr : read_variant(request);
  DefinedVariants defined;
  if (variant && !own_definition(*variant).empty()) defined.push_back(variant);
  const std::string text = read_text(request);
  std::istringstream input(text);
  records::GameReader reader(input, "",
                             {.variant = variant.get(),
                              .rules = read_rules(request),
                              .letters = read_letters(request),
                              .guess_variant = is_on(request, "guess"),
                              .defined = defined});
  Json games = Json::array();
  std::optional<records::ReadGame> game;
  while ((game = reader.next()) && games.size() < max_read_games) games.push_back(read_game_json(*game));
  if (games.empty()) throw InputError(Message("api.no_game"));
  Json answer{{"games", std::move(games)}, {"more", game.has_value()}};
  if (is_on(request, "echo")) answer["text"] = records::decode_text(text);
  return answer;
}

Json write_pgn(const Json& request) { return {{"text", records::write_pgn(read_record(request))}}; }

}  // namespace gambeta::api
