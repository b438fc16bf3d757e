#pragma once

#include <nlohmann/json.hpp>

#include "engine/records/record.hpp"
#include "engine/records/typed_move.hpp"

// Games and their parts, to and from JSON. The readers throw InputError or the JSON library's errors.
namespace gambeta::api {

using Json = nlohmann::json;

/// Bytes that are not UTF-8, as in a message that quotes them, become U+FFFD.
std::string dump(const Json& value);

/// The member, or null. It is never copied: copying recurses, and a request may be nested to any depth.
const Json& member(const Json& object, const char* name);
std::string text_in(const Json& object, const char* name);
bool is_on(const Json& object, const char* name);
std::optional<std::int64_t> number_in(const Json& object, const char* name, std::int64_t min, std::int64_t max);
/// An empty list if the member is missing.
const Json::array_t& list_in(const Json& object, const char* name);

/// From `text` and `bytes`. A file comes as numbers, because only the engine can tell its encoding.
std::string read_text(const Json& request);
/// From `definition` if there is one, and else from `variant`.
std::shared_ptr<const Variant> read_variant(const Json& request);
OptionValues read_rules(const Json& request);
records::Letters read_letters(const Json& request);
/// From the variant, `rules`, `fen` and `moves`.
std::unique_ptr<AnyGame> read_game(const Json& request, std::vector<Message>* warnings = nullptr);
Square read_square(const Json& object, const char* name, const Variant& variant);
std::vector<Step> read_steps(const Json& request, const Variant& variant);
records::Record read_record(const Json& request);

/// What a request needs besides the name. It is empty for a built-in game.
std::string own_definition(const Variant& variant);
std::string side_name(Color side);
Json square_json(Square square);
Json letter_json(char letter);
Json steps_json(const std::vector<Step>& steps);
/// A move from the game's present position, and a line of them.
Json move_json(const AnyGame& game, Move move);
Json moves_json(const AnyGame& game, const std::vector<Move>& moves);
Json record_json(const records::Record& record);

}  // namespace gambeta::api
