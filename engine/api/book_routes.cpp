#include "engine/api/game_json.hpp"
#include "engine/api/routes.hpp"
#include "engine/api/search_json.hpp"
#include "engine/book/book.hpp"

namespace gambeta::api {

Json look_up_book(const Game& game, const Json& request) {
  const AnyGame& position = game.position();
  const std::string name = text_in(request, "name");
  Json moves = Json::array();
  for (const book::BookMove& known : book::Book(read_text(request), name.empty() ? "book" : name).moves(position)) {
    Json& json = moves.emplace_back(Json{{"move", move_json(position, known.move)},
                                         {"games", known.games()},
                                         {"white", known.results[Result::white_wins]},
                                         {"draws", known.results[Result::draw]},
                                         {"black", known.results[Result::black_wins]}});
    if (const auto& rating = known.rating()) {
      json["score"] = score_json(position, rating->score);
      json["depth"] = rating->depth;
    }
  }
  return {{"moves", std::move(moves)}};
}

}  // namespace gambeta::api
