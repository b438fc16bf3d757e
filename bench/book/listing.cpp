#include "bench/book/listing.hpp"

#include <algorithm>

#include "engine/analysis/annotation.hpp"
#include "engine/book/repertoire.hpp"
#include "engine/core/line_text.hpp"
#include "engine/records/writer.hpp"
#include "variants/board/text.hpp"

namespace gambeta::book {
namespace {

constexpr std::size_t shown_plies = 6;

std::string sequel_text(const Book& book, const AnyGame& game, Move move) {
  const auto after = game.clone();
  after->play(move);
  std::vector<Move> sequel;
  for (const std::vector<BookMove>& line : main_lines(book, *after, 1)) {
    for (const BookMove& next : line) sequel.push_back(next.move);
  }
  sequel.resize(std::min(sequel.size(), shown_plies));
  return numbered_line(*after, sequel);
}

std::string results_text(const Entry& entry) {
  if (entry.games() == 0) return "";
  return fmt::format("{} game{} +{} ={} -{}", entry.games(), entry.games() == 1 ? "" : "s",
                     entry.results[Result::white_wins], entry.results[Result::draw], entry.results[Result::black_wins]);
}

}  // namespace

std::string moves_text(const Book& book, const AnyGame& game) {
  const std::vector<BookMove> moves = book.moves(game);
  std::size_t move_width = 0;
  std::size_t results_width = 0;
  for (const BookMove& move : moves) {
    move_width = std::max(move_width, move.san.size());
    if (move.games() > 0) results_width = std::max(results_width, results_text(move).size() + 2);
  }
  std::string text;
  for (const BookMove& move : moves) {
    const std::optional<Rating>& rating = move.rating();
    text += trim(fmt::format("{:{}}  {:>6}  {:9}  {:{}}{}", move.san, move_width,
                             rating ? analysis::score_text(rating->score) : "",
                             rating ? fmt::format("depth {}", rating->depth) : "", results_text(move), results_width,
                             sequel_text(book, game, move.move)));
    text += '\n';
  }
  return text;
}

std::string lines_pgn(const Book& book, const AnyGame& game, std::size_t most) {
  std::string pgn;
  int number = 0;
  for (const std::vector<BookMove>& line : main_lines(book, game, most)) {
    records::Record record = records::Record::of(game);
    record.set_tag("Event", "Book line");
    record.set_tag("Round", std::to_string(++number));
    for (const BookMove& move : line) record.line.moves.push_back({move.move});
    if (const auto& rating = line.back().rating())
      record.line.moves.back().comment = analysis::eval_command({rating->score});
    pgn += records::write_pgn(record);
  }
  return pgn;
}

}  // namespace gambeta::book
