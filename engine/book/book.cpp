#include "engine/book/book.hpp"

#include <algorithm>
#include <map>

#include "engine/records/reader.hpp"
#include "engine/records/text_lines.hpp"
#include "search/score.hpp"
#include "variants/board/text.hpp"

namespace gambeta::book {

Book::Book(std::string text, std::string name) : text_(std::move(text)), name_(std::move(name)) {
  if (!is_book(text_)) throw InputError(Message("book.not_a_book", name_));
  // Decoding is slow, and what the program writes needs none.
  if (!text_.starts_with(fmt::format("{}{}\n", signature, version))) text_ = records::decode_text(text_);
  lines_ = split(text_, '\n');
  for (std::string_view& line : lines_) line = trim(line);
  std::erase(lines_, std::string_view());
  const std::string_view its_version = lines_.front().substr(signature.size() - 1);
  if (trim(its_version) != version) throw InputError(Message("book.other_version", name_, quote(trim(its_version))));
  if (lines_.size() < 2) throw InputError(Message("book.not_a_book", name_));
  game_ = lines_[1];
  lines_.erase(lines_.begin(), lines_.begin() + 2);
  if (!std::ranges::is_sorted(lines_, {}, key_of)) std::ranges::stable_sort(lines_, {}, key_of);
}

std::shared_ptr<const Book> Book::built_in(const AnyGame& game) {
  const std::string name = game.variant().name + ".book";
  if (built_in_file(name).empty()) return nullptr;
  const auto book = std::make_shared<const Book>(std::string(built_in_file(name)), name);
  return book->game() == identity(game) ? book : nullptr;
}

void Book::check_fits(const AnyGame& game) const {
  if (game_ != identity(game)) throw InputError(Message("book.other_game", name_, quote(game_), quote(identity(game))));
}

std::vector<BookMove> Book::moves(const AnyGame& game) const {
  check_fits(game);
  const std::string key = position_key(game);
  const auto line = std::ranges::lower_bound(lines_, std::string_view(key), {}, key_of);
  if (line == lines_.end() || key_of(*line) != key || game.status().over()) return {};
  std::vector<BookMove> moves;
  try {
    for (const Entry& entry : read_entries(*line)) moves.push_back({entry, game.read_move(entry.san)});
  } catch (const InputError& error) {
    throw fault_in(*line, error.message());
  }
  const int sign = game.side_to_move() == Color::white ? 1 : -1;
  std::ranges::stable_sort(moves, std::greater(), [&](const Entry& entry) {
    return std::pair(entry.rating() ? sign * entry.rating()->score : -search::infinite_score, entry.games());
  });
  return moves;
}

InputError Book::fault_in(std::string_view line, const Message& cause) const {
  return InputError(records::located(name_, std::count(text_.data(), line.data(), '\n') + 1, cause));
}

std::string_view built_in_file(std::string_view name) {
  // The site fetches a book when it is wanted.
  static const std::map<std::string_view, std::string_view> files{
#ifndef __EMSCRIPTEN__
#include "embedded/books.inc"
#endif
  };
  const auto file = files.find(name);
  return file == files.end() ? std::string_view() : file->second;
}

bool is_book(const std::string& start) {
  try {
    return trim(records::decode_text(start.substr(0, telling_bytes))).starts_with(signature);
  } catch (const InputError&) {
    return false;
  }
}

}  // namespace gambeta::book
