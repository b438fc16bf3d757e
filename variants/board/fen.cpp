#include "variants/board/fen.hpp"

#include "variants/board/input_error.hpp"
#include "variants/board/text.hpp"

namespace gambeta {
namespace {

constexpr std::size_t longest_fen = 1000;

Color read_side(std::string_view word) {
  const std::string side = lower_case(word);
  if (side == "w" || side == "white") return Color::white;
  if (side == "b" || side == "black") return Color::black;
  throw InputError(Message("fen.bad_side", quote(word)));
}

int read_counter(std::string_view word, const Message& name) {
  const auto number = read_integer(word);
  if (!number || *number < 0 || *number > max_fen_counter) {
    throw InputError(Message("fen.bad_counter", name, quote(word), max_fen_counter));
  }
  return static_cast<int>(*number);
}

// Word processors turn a lone hyphen into a dash.
std::string_view plain_dash(std::string_view word) {
  return word == "\xE2\x80\x93" || word == "\xE2\x80\x94" || word == "\xE2\x88\x92" ? "-" : word;
}

void read_rank(std::string_view text, int rank, int files, const std::function<void(Square, char)>& place) {
  int file = 0;
  for (std::size_t at = 0; at < text.size(); ++at) {
    if (text[at] < '!' || text[at] > '~' || text[at] == '0') {
      throw InputError(Message("fen.bad_character", rank + 1, quote(text)));
    }
    // On a narrower board, "11" is two empty squares.
    const std::int64_t run = read_integer(text.substr(at, 2)).value_or(0);
    if (run >= 10 && run <= std::max(files, 10)) {
      file += static_cast<int>(run);
      ++at;
    } else if (is_digit(text[at])) {
      file += text[at] - '0';
    } else {
      if (file < files) place(square_at(file, rank), text[at]);
      ++file;
    }
  }
  if (file != files) {
    throw InputError(Message("fen.rank_length", rank + 1, file, files));
  }
}

}  // namespace

FenFields split_fen(std::string_view fen) {
  fen = trim(fen);
  if (fen.size() > longest_fen) throw InputError(Message("fen.too_long", longest_fen));
  if (fen.size() >= 2 && fen.front() == '"' && fen.back() == '"') fen = fen.substr(1, fen.size() - 2);
  std::vector<std::string_view> words = split_words(fen);
  if (words.empty()) throw InputError(Message("fen.empty"));
  if (words.size() < 2) throw InputError(Message("fen.no_side"));
  for (std::string_view& word : words) word = plain_dash(word);

  FenFields fields{.board = words[0], .side = read_side(words[1])};
  const auto checks = std::find_if(words.begin() + 2, words.end(),
                                   [](std::string_view word) { return word.find('+', 1) != std::string_view::npos; });
  if (checks != words.end()) {
    fields.checks = *checks;
    words.erase(checks);
  }
  std::size_t next = 2;
  const auto number_follows = [&] { return next < words.size() && read_integer(words[next]); };
  if (next < words.size() && !number_follows()) fields.castling = words[next++];
  if (next < words.size() && !number_follows()) fields.en_passant = words[next++];
  // With the clocks left out, the seventh field comes early.
  if (number_follows() || next + 1 < words.size()) fields.clock = read_counter(words[next++], Message("fen.clock"));
  if (number_follows() || next + 1 < words.size()) {
    fields.move_number = std::max(1, read_counter(words[next++], Message("fen.move_number")));
  }
  if (next < words.size()) fields.seventh = words[next++];
  if (next < words.size()) throw InputError(Message("fen.extra_field", quote(words[next])));
  return fields;
}

void read_fen_board(std::string_view field, int files, int ranks, const std::function<void(Square, char)>& place) {
  if (field.ends_with("[]") || field.ends_with("[-]")) field = field.substr(0, field.rfind('['));
  if (field.ends_with('/')) field.remove_suffix(1);
  const std::vector<std::string_view> rows = split(field, '/');
  if (std::ssize(rows) != ranks) {
    throw InputError(Message("fen.rank_count", rows.size(), ranks));
  }
  for (int row = 0; row < ranks; ++row) read_rank(rows[row], ranks - 1 - row, files, place);
}

std::string write_fen_board(int files, int ranks, const std::function<char(Square)>& letter_at) {
  std::string text;
  // With room for the other fields.
  text.reserve(2 * static_cast<std::size_t>(files) * static_cast<std::size_t>(ranks));
  int empty = 0;
  const auto end_gap = [&] {
    if (empty >= 10) text += '1';
    if (empty > 0) text += static_cast<char>('0' + empty % 10);
    empty = 0;
  };
  for (int rank = ranks - 1; rank >= 0; --rank) {
    for (int file = 0; file < files; ++file) {
      const char letter = letter_at(square_at(file, rank));
      if (letter == 0) {
        ++empty;
        continue;
      }
      end_gap();
      text += letter;
    }
    end_gap();
    if (rank > 0) text += '/';
  }
  return text;
}

}  // namespace gambeta
