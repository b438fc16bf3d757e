#include "variants/defined/definition.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>

namespace gambeta::defined {
namespace {

std::string or_none(const std::string& list) { return list.empty() ? "-" : list; }
std::string file_text(int file) { return {static_cast<char>('a' + file)}; }

/// Only the parts that are on the board, since no others may be written.
std::string region_text(const Region& region, const Definition& game) {
  std::vector<std::string> words;
  for (const auto [file, rank] : region.parts) {
    if (file >= game.files || rank >= game.ranks) continue;
    words.push_back((file == Region::any ? "*" : file_text(file)) +
                    (rank == Region::any ? "*" : std::to_string(rank + 1)));
  }
  return or_none(fmt::format("{}", fmt::join(words, " ")));
}

class DefinitionWriter {
 public:
  explicit DefinitionWriter(const Definition& game) : game_(game), text_(fmt::format("[{}:chess]\n", game.name)) {}

  std::string write() {
    put("title", game_.title, "");
    put("maxFile", game_.files, chess_.files);
    put("maxRank", game_.ranks, chess_.ranks);
    write_pieces();
    write_pawns();
    write_castling();
    put("nMoveRule", game_.move_rule, chess_.move_rule);
    put("nFoldRule", game_.fold_rule, chess_.fold_rule);
    put("stalemateValue", std::array{"loss", "draw", "win"}[game_.stalemate_value + 1], "draw");
    put("startFen", game_.start_fen, chess_.start_fen);
    return text_;
  }

 private:
  /// Leaves out what chess has anyway.
  template <class T, class U>
  void put(std::string_view key, const T& value, const U& usual) {
    if (fmt::to_string(value) != fmt::to_string(usual)) text_ += fmt::format("{} = {}\n", key, value);
  }

  template <class Item>
  void put_list(std::string_view key, std::string_view separator, Item item) {
    std::vector<std::string> items;
    for (const auto& [slot, piece] : game_.pieces) items.push_back(item(piece));
    std::erase(items, "");
    put(key, fmt::format("{}", fmt::join(items, separator)), "");
  }

  void write_pieces() {
    for (int slot = 0; slot < slots; ++slot) {
      std::string value = "-";
      if (const auto piece = game_.pieces.find(slot); piece != game_.pieces.end()) {
        value = piece->second.letter;
        if (slot >= first_custom_slot || piece->second.betza != named_pieces[slot].betza) {
          value += ':' + piece->second.betza;
        }
      }
      put(slot_key(slot), value, slot <= king_slot ? "pnbrqk"[slot] : '-');
    }
    const auto letter_if = [](bool PieceDefinition::*trait) {
      return [trait](const PieceDefinition& piece) { return std::string(piece.*trait ? 1 : 0, piece.letter); };
    };
    const auto value_of = [](std::optional<int> PieceDefinition::*phase) {
      return [phase](const PieceDefinition& piece) {
        return piece.*phase ? fmt::format("{}:{}", piece.letter, *(piece.*phase)) : "";
      };
    };
    put_list("shieldTypes", "", letter_if(&PieceDefinition::shields));
    put_list("transparencyTypes", "", letter_if(&PieceDefinition::opens_lines));
    put_list("imitatorTypes", "", letter_if(&PieceDefinition::imitates));
    put_list("pieceNames", " ", [](const PieceDefinition& piece) {
      return piece.name.empty() ? "" : fmt::format("{}:{}", piece.letter, piece.name);
    });
    put_list("pieceValueMg", " ", value_of(&PieceDefinition::opening_value));
    put_list("pieceValueEg", " ", value_of(&PieceDefinition::ending_value));
  }

  void write_pawns() {
    ByColor<std::string> letters;
    for (const Color color : both_colors) {
      for (const int slot : game_.promotions[color]) letters[color] += game_.pieces.at(slot).letter;
    }
    put("promotionPieceTypes", or_none(letters[Color::white]), "");
    put("promotionPieceTypesBlack", or_none(letters[Color::black]), or_none(letters[Color::white]));
    put("doubleStep", game_.double_step, true);
    for (const Color color : both_colors) {
      const auto put_region = [&](std::string_view key, ByColor<Region> Definition::*regions, Color far_side) {
        // A board of another height would be warned of a far region that it left unset.
        const bool must_be_set =
            game_.ranks != chess_.ranks && color == far_side && !(chess_.*regions)[color].parts.empty();
        put(fmt::format("{}{}", key, color_name(color)), region_text((game_.*regions)[color], game_),
            must_be_set ? "" : region_text((chess_.*regions)[color], game_));
      };
      put_region("promotionRegion", &Definition::promotion_region, Color::white);
      put_region("doubleStepRegion", &Definition::double_step_region, Color::black);
      put_region("tripleStepRegion", &Definition::triple_step_region, Color::black);
    }
  }

  void write_castling() {
    put("castling", game_.castling, true);
    if (!game_.castling) return;
    put("castlingRank", game_.castling_rank + 1, 1);
    for (const int wing : {0, 1}) {
      const std::string key = wing == 0 ? "castlingKingsideFile" : "castlingQueensideFile";
      const int white = game_.castling_files[wing];
      put(key, file_text(white), file_text(chess_.castling_files[wing]));
      put(key + "Black", file_text(game_.black_castling_files[wing].value_or(white)), file_text(white));
    }
  }

  const Definition& game_;
  const Definition chess_;
  std::string text_;
};

}  // namespace

std::string write_definition(const Definition& definition) { return DefinitionWriter(definition).write(); }

}  // namespace gambeta::defined
