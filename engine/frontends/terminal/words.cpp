#include "engine/frontends/terminal/words.hpp"

#include <fmt/ranges.h>

#include <algorithm>

#include "engine/core/board_text.hpp"
#include "engine/core/table_text.hpp"
#include "engine/frontends/cli/output.hpp"
#include "variants/board/input_error.hpp"
#include "variants/board/phrases.hpp"
#include "variants/board/text.hpp"

namespace gambeta::terminal {
namespace {

constexpr std::size_t line_width = 79;

/// In the catalogues, `order.NAME` has a command's word with its operands, and `usage.NAME` what it does.
constexpr auto commands =
    std::to_array<std::string_view>({"help", "rules", "moves", "hint", "undo", "review", "board", "flip", "fen", "save",
                                     "load", "resign", "draw", "accept", "new", "quit"});

Message order(std::string_view command) { return Message(fmt::format("order.{}", command)); }

std::string wrapped(std::string_view words, std::string_view indent) {
  std::string text;
  std::size_t line_start = 0;
  for (const std::string_view word : split_words(words)) {
    if (text.size() - line_start + word.size() >= line_width && !text.empty()) {
      text.back() = '\n';
      line_start = text.size();
      text += indent;
    }
    text.append(word).append(" ");
  }
  return std::string(trim(text)) + '\n';
}

std::string how_to_move(const Variant& variant, bool coloured) {
  if (variant.kicks_a_turn > 0) {
    return line_of(Message("help.turn")) + line_of(Message("help.type_turn", in_piece_letters("Qd4, Qd4:g7"))) +
           line_of(Message("help.goals"));
  }
  std::string text = line_of(Message("help.type_move", in_piece_letters("Nf3, exd5, O-O, e8=Q")));
  if (variant.is_standard) return text;
  std::vector<Message> letters;
  std::string marks;
  for (const PieceKind& piece : variant.pieces) {
    if (piece.figurine.empty()) letters.emplace_back("help.letter", in_piece_letters({&piece.letter, 1}), piece.noun());
    if (piece.shields) marks += line_of(Message(coloured ? "help.on_blue" : "help.in_brackets", piece.noun()));
    if (piece.opens_lines) marks += line_of(Message(coloured ? "help.on_purple" : "help.in_colons", piece.noun()));
    if (piece.imitates && coloured) marks += line_of(Message("help.power", piece.noun()));
  }
  if (!letters.empty()) text += Message::joined("list.comma", letters).text(cli::speech()) + ".\n";
  return text + marks;
}

}  // namespace

std::string line_of(const Message& message) { return message.text(cli::speech()) + '\n'; }

std::string paragraph(const Message& message) { return wrapped(message.text(cli::speech()), "  "); }

Message title_of(const Variant& variant) {
  const std::string code = "label.variant." + variant.name;
  const bool is_translated = cli::speech().words != Language::english && variant.definition.empty() &&
                             catalogue(Language::english).contains(code);
  return is_translated ? Message(code) : Message::literal(variant.title);
}

Message move_message(const AnyGame& game, Move move) { return in_piece_letters(numbered_move(game, move)); }

std::string english_command(std::string_view word) {
  for (const std::string_view command : commands) {
    for (const Language language : all_languages) {
      if (equal_ignoring_case(split(order(command).text(language), ' ').front(), word)) return std::string(command);
    }
  }
  return lower_case(word);
}

std::string help_text(const AnyGame& game, bool coloured) {
  std::string text = how_to_move(game.variant(), coloured) + '\n';
  for (const std::string_view command : commands) {
    text += fmt::format("  {:20}{}", order(command).text(cli::speech()),
                        line_of(Message(fmt::format("usage.{}", command))));
  }
  return text;
}

std::string rules_text(const AnyGame& game) {
  std::string text;
  for (const RuleNote& note : game.variant().statement(game.rules())) text += paragraph(note.text);
  return text;
}

std::string moves_text(const AnyGame& game, std::string_view square, std::optional<tables::Verdict> solved) {
  std::string_view rest = square;
  const auto from = take_square(rest, game.variant().files, game.variant().ranks);
  if (!rest.empty()) throw InputError(Message("play.no_square", quote(square)));
  const auto is_wanted = [&](Move move) { return !from || game.steps(move).front().from == *from; };
  if (solved) std::erase_if(solved->choices, [&](const auto& choice) { return !is_wanted(choice.move); });
  if (solved && !solved->choices.empty())
    return fmt::format("{}\n", fmt::join(move_value_lines(game, *solved, cli::speech()), "\n"));
  std::vector<std::string> names;
  for (const Move move : game.legal_moves()) {
    if (is_wanted(move)) names.push_back(in_piece_letters(game.san(move)).text(cli::speech()));
  }
  if (names.empty()) return line_of(Message("play.no_moves"));
  std::ranges::sort(names);
  return wrapped(fmt::format("{}", fmt::join(names, " ")), "");
}

std::string hint_text(const AnyGame& game, const search::Report& report) {
  const int score = report.lines.front().score;
  Message outlook = Message::literal(fmt::format("{:+.2f}", score / 100.0));
  if (search::is_decided(score)) outlook = Message(score > 0 ? "play.wins" : "play.loses");
  if (is_long_win(score)) outlook = Message(score > 0 ? "play.long_win" : "play.long_loss");
  if (const auto turns = search::mate_in(score)) outlook = Message("play.in_turns", outlook, std::abs(*turns));
  return line_of(Message("play.hint", in_piece_letters(game.san(report.best_move())), outlook));
}

}  // namespace gambeta::terminal
