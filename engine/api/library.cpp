#include "engine/api/library.hpp"

#include <algorithm>

#include "engine/api/game_json.hpp"
#include "engine/api/message_json.hpp"
#include "engine/api/routes.hpp"
#include "engine/records/text_lines.hpp"
#include "engine/records/writer.hpp"
#include "variants/board/input_error.hpp"
#include "variants/board/text.hpp"

namespace gambeta::api {

std::string Library::variants() const {
  Json variants = Json::array();
  for (const std::string& name : variant_names(defined_))
    variants.push_back(variant_json(find_variant(name, defined_)));
  return dump(variants);
}

std::string Library::define(const std::string& text) { return add(read_variant_file(records::decode_text(text))); }

std::string Library::define_file(const std::string& path) { return add(load_variant_file(path)); }

std::string Library::add(const VariantFile& file) {
  for (const std::shared_ptr<const Variant>& variant : file.variants) {
    std::erase_if(defined_, [&](const auto& known) { return known->name == variant->name; });
    defined_.push_back(variant);
  }
  return dump(variant_file_json(file));
}

Game Library::game(std::string_view json) const {
  return with_json(json, [&](const Json& request) {
    std::vector<Message> warnings;
    auto position = new_game(find_variant(text_in(request, "variant"), defined_), trim(text_in(request, "fen")),
                             read_rules(request), &warnings);
    return Game(std::move(position), std::move(warnings));
  });
}

records::ReadOptions Library::how_to_read(std::string_view variant) const {
  return {.variant = variant.empty() ? nullptr : &find_variant(variant, defined_), .defined = defined_};
}

Reader::Reader(std::istream& input, const std::string& name, records::ReadOptions options)
    : name_(name), reader_(input, name, std::move(options)) {}

std::optional<Game> Reader::next() {
  const bool is_first = !std::exchange(has_begun_, true);
  can_go_on_ = false;
  std::optional<records::ReadGame> read = reader_.next();
  if (!read && is_first) throw InputError(records::located(name_, 0, Message("api.no_game")));
  if (!read) return std::nullopt;
  can_go_on_ = true;
  if (read->fault) throw InputError(*read->fault);
  return Game(std::move(read->record), std::move(read->notices));
}

std::string describe(const Game& game) {
  Json json{{"variant", game.position().variant().name}, {"tags", Json::array()}};
  for (const records::Tag& tag : game.record().tags) json["tags"].push_back(Json::array({tag.name, tag.value}));
  put_warnings(json, game.warnings());
  return dump(json);
}

// Scripts ask this of every position, so it spares the JSON library's objects.
std::string pieces_of(const Game& game) {
  std::string rows = "[";
  const BoardView view = game.position().view();
  for (const PieceView& piece : view.pieces) {
    fmt::format_to(std::back_inserter(rows), R"({}["{}","{}","{}",{},{},{},{},{}])", rows.size() > 1 ? "," : "",
                   square_name(piece.square), side_name(piece.color), piece.letter, piece.shielded, piece.transparent,
                   piece.power == 0 ? "null" : dump(letter_json(piece.power)), piece.frozen, piece.pacified);
  }
  return rows + ']';
}

std::string as_request(const Game& game) {
  const AnyGame& position = game.position();
  Json moves = Json::array();
  for (const Turn& turn : game.history()) moves.push_back(turn.uci());
  return dump({{"variant", position.variant().name},
               {"definition", own_definition(position.variant())},
               {"rules", position.rules()},
               {"fen", position.first_fen()},
               {"moves", std::move(moves)}});
}

std::string pgn_of(const Game& game, std::string_view tags) {
  records::Record record = game.record();
  record.tags.clear();
  with_json(tags, [&](const Json& request) { read_tags(request, record); });
  return records::write_pgn(record);
}

std::string save(const Game& game) { return pgn_of(game, "{}"); }

Game restore(std::string_view saved) {
  std::vector<records::ReadGame> games = records::read_games(saved);
  if (games.empty()) throw InputError(Message("api.no_game"));
  if (const std::optional<Message>& fault = games.front().fault) throw InputError(*fault);
  return Game(std::move(games.front().record));
}

}  // namespace gambeta::api
