#pragma once

#include <nlohmann/json.hpp>

#include "engine/records/record.hpp"
#include "engine/records/typed_move.hpp"
#include "variants/board/input_error.hpp"

// Games and their parts, to and from JSON. The readers throw InputError or the JSON library's errors.
namespace gambeta::api {

using Json = nlohmann::json;

/// Bytes that are not UTF-8, as in a message that quotes them, become U+FFFD.
std::string dump(const Json& value);

/// Throws the JSON library's error as an InputError.
[[noreturn]] void refuse_request(const Json::exception& error);

/// Calls `work` with the object that a text holds. Whatever is wrong with it is an InputError.
template <class Work>
auto with_json(std::string_view text, Work work) {
  try {
    const Json request = Json::parse(text);
    if (!request.is_object()) throw InputError(Message("api.not_an_object"));
    return work(request);
  } catch (const Json::exception& error) {
    refuse_request(error);
  }
}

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
/// From `tags`. One named Result gives the result, and one that would contradict the game is refused.
void read_tags(const Json& request, records::Record& record);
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
