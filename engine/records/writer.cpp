#include "engine/records/writer.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "engine/records/definition_tag.hpp"
#include "engine/records/marks.hpp"
#include "variants/board/text.hpp"

namespace gambeta::records {
namespace {

constexpr std::size_t line_width = 79;

bool is_control(char c) { return static_cast<unsigned char>(c) < ' ' || c == '\x7F'; }

void write_tag(std::string& pgn, std::string_view name, std::string_view value) {
  pgn += '[';
  for (const char c : name)
    pgn += is_digit(c) || is_lower(lower_case(c)) || static_cast<unsigned char>(c) >= 0x80 ? c : '_';
  pgn += " \"";
  for (const char c : value) {
    if (c == '"' || c == '\\') pgn += '\\';
    pgn += is_control(c) ? ' ' : c;
  }
  pgn += "\"]\n";
}

std::string write_tags(const Record& record) {
  constexpr std::array<std::string_view, 6> roster{"Event", "Site", "Date", "Round", "White", "Black"};
  std::string pgn;
  for (const std::string_view name : roster) {
    const std::string_view value = record.tag(name);
    write_tag(pgn, name, !value.empty() ? value : name == "Date" ? "????.??.??" : "?");
  }
  write_tag(pgn, "Result", result_text(record.result));
  if (!record.variant->is_standard) write_tag(pgn, "Variant", record.variant->name);
  if (!record.variant->definition.empty())
    write_tag(pgn, definition_tag, definition_as_tag(record.variant->definition));
  for (const OptionSpec& rule : record.variant->rule_options) {
    const auto given = record.rules.find(rule.name);
    if (given != record.rules.end() && given->second != rule.default_value) write_tag(pgn, rule.name, given->second);
  }
  if (record.rules.contains(chess960_option)) write_tag(pgn, chess960_option, "true");
  if (!record.fen.empty() && record.fen != record.variant->start_fen) {
    write_tag(pgn, "SetUp", "1");
    write_tag(pgn, "FEN", record.fen);
  }
  for (const Tag& tag : record.tags) {
    const auto same = [&](std::string_view name) { return equal_ignoring_case(name, tag.name); };
    if (std::none_of(roster.begin(), roster.end(), same)) write_tag(pgn, tag.name, tag.value);
  }
  return pgn;
}

class MovetextWriter {
 public:
  explicit MovetextWriter(const Record& record) : game_(record.start()) {
    write_line(record.line);
    write_word(result_text(record.result));
  }

  const std::string& text() const { return text_; }

 private:
  void write_word(std::string_view word) {
    if (text_.size() > line_start_ && text_.size() - line_start_ + opening_.size() + word.size() + 1 >= line_width) {
      text_ += '\n';
      line_start_ = text_.size();
      // At the start of a line, these would be read as a tag or an escape.
      if (opening_.empty() && (word.starts_with('[') || word.starts_with('%'))) text_ += ' ';
    } else if (!text_.empty()) {
      text_ += ' ';
    }
    if (!opening_.empty()) text_ += opening_;
    text_ += word;
    opening_.clear();
  }

  /// Says whether there was anything to write.
  bool write_comment(const std::string& given) {
    if (given.empty()) return false;
    std::string comment = given;
    for (char& c : comment) c = c == '{' ? '(' : c == '}' ? ')' : is_control(c) ? ' ' : c;
    const std::vector<std::string_view> words = split_words(comment);
    if (words.empty()) return false;
    opening_ += '{';
    for (const std::string_view word : words) write_word(word);
    text_ += '}';
    return true;
  }

  /// Also plays it.
  void write_move(const RecordedMove& played, bool needs_number) {
    const bool white = game_->side_to_move() == Color::white;
    needs_number = needs_number || white || !played.marks_before.empty();
    std::string word = needs_number ? std::to_string(game_->move_number()) : std::string();
    if (needs_number) word += std::string_view(white ? ". " : "... ");
    for (const Mark mark : played.marks_before) word += fmt::format("${} ", static_cast<int>(mark));
    word += game_->play_with_san(played.move);
    auto mark = played.marks.begin();
    if (mark != played.marks.end() && *mark >= Mark::good && *mark <= Mark::dubious) {
      word += mark_signs[static_cast<std::size_t>(*mark++)];
    }
    write_word(word);
    for (; mark != played.marks.end(); ++mark) write_word(fmt::format("${}", static_cast<int>(*mark)));
  }

  void write_line(const Variation& line) {
    write_comment(line.comment);
    bool needs_number = true;
    for (const RecordedMove& played : line.moves) {
      const bool is_blacks = game_->side_to_move() == Color::black;
      write_move(played, needs_number);
      needs_number = write_comment(played.comment) || is_blacks;
      if (played.variations.empty()) continue;
      game_->undo();
      for (const Variation& variation : played.variations) {
        if (variation.moves.empty()) continue;
        opening_ += '(';
        write_line(variation);
        text_ += ')';
        write_comment(variation.afterword);
        for (std::size_t ply = 0; ply < variation.moves.size(); ++ply) game_->undo();
        needs_number = true;
      }
      game_->play(played.move);
    }
  }

  std::unique_ptr<AnyGame> game_;
  std::string text_;
  std::size_t line_start_ = 0;
  /// Brackets that wait for the next word.
  std::string opening_;
};

}  // namespace

std::string write_pgn(const Record& record) {
  return write_tags(record) + '\n' + MovetextWriter(record).text() + "\n\n";
}

std::string write_uci(const Record& record) {
  const auto game = record.start();
  std::string text = game->fen() == record.variant->start_fen ? "position startpos" : "position fen " + game->fen();
  if (!record.line.moves.empty()) text += " moves";
  for (const RecordedMove& played : record.line.moves) {
    text.append(" ").append(game->uci(played.move));
    game->play(played.move);
  }
  return text;
}

}  // namespace gambeta::records
