#include "variants/royal/definition/definition.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>

#include <algorithm>

namespace gambeta::royal {
namespace {

std::string or_none(const std::string& list) { return list.empty() ? "-" : list; }
std::string file_text(int file) { return {static_cast<char>('a' + file)}; }

std::string_view value_text(int value) { return std::array{"loss", "draw", "win"}[value + 1]; }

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
    put("stalemateValue", value_text(game_.stalemate_value), "draw");
    write_other_endings();
    for (const auto& [key, member] : switch_keys) put(key, game_.*member, chess_.*member);
    write_lists();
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
    for (int slot = 0; slot < slot_count; ++slot) {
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
    const auto count_of = [](int PieceDefinition::*count, int usual) {
      return [=](const PieceDefinition& piece) {
        return piece.*count == usual ? "" : fmt::format("{}:{}", piece.letter, piece.*count);
      };
    };
    for (const Aura aura : all_auras) {
      const bool are_usual = std::ranges::all_of(
          game_.pieces, [&](const auto& entry) { return entry.second.auras[aura].value_or("K") == usual_reach; });
      put_list(aura_keys[aura], are_usual ? "" : " ", [&](const PieceDefinition& piece) {
        const std::optional<std::string>& reach = piece.auras[aura];
        return !reach ? "" : are_usual ? std::string{piece.letter} : fmt::format("{}:{}", piece.letter, *reach);
      });
    }
    put_list("sturdyTypes", " ", count_of(&PieceDefinition::sturdiness, 1));
    put_list("promotionLimit", " ", count_of(&PieceDefinition::promotion_limit, 0));
    put_list("returnTypes", "", letter_if(&PieceDefinition::returns));
    put_list("imitatorTypes", "", letter_if(&PieceDefinition::imitates));
    put_list("pieceNames", " ", [](const PieceDefinition& piece) {
      return piece.name.empty() ? "" : fmt::format("{}:{}", piece.letter, piece.name);
    });
    put_list("pieceValueMg", " ", value_of(&PieceDefinition::opening_value));
    put_list("pieceValueEg", " ", value_of(&PieceDefinition::ending_value));
  }

  std::string letters_of(const Slots& listed) const {
    std::string letters;
    for (const int slot : listed) {
      if (slot == every_slot || game_.pieces.contains(slot))
        letters += slot == every_slot ? '*' : game_.pieces.at(slot).letter;
    }
    return or_none(letters);
  }

  void write_pawns() {
    const std::string for_white = letters_of(game_.sides[Color::white].promotions);
    put("promotionPieceTypes", for_white, "");
    put("promotionPieceTypesBlack", letters_of(game_.sides[Color::black].promotions), for_white);
    put("doubleStep", game_.double_step, true);
    for (const Color color : both_colors) {
      for (const auto& [key, region] : region_keys) {
        // A board of another height would be warned of a far region that it left unset.
        const bool is_far =
            region == (color == Color::white ? &SideDefinition::promotion_region : &SideDefinition::double_step_region);
        put(fmt::format("{}{}", key, color_name(color)), region_text(game_.sides[color].*region, game_),
            is_far && game_.ranks != chess_.ranks ? "" : region_text(chess_.sides[color].*region, game_));
      }
    }
  }

  void write_lists() {
    for (const auto& [key, list] : list_keys) {
      for (const Color color : both_colors) {
        put(fmt::format("{}{}", key, color_name(color)), letters_of(game_.sides[color].*list),
            letters_of(chess_.sides[color].*list));
      }
    }
  }

  void write_other_endings() {
    put("checkmateValue", value_text(game_.checkmate_value), "loss");
    put("extinctionPieceTypes", letters_of(game_.extinction_kinds), "-");
    put("extinctionValue", game_.extinction.value ? value_text(*game_.extinction.value) : "none", "none");
    put("extinctionPieceCount", game_.extinction.count, 0);
    put("extinctionOpponentPieceCount", game_.extinction.opponent_count, 0);
    put("extinctionClaim", game_.extinction.is_claimed, false);
    put("flagPieceCount", game_.flag.count, 1);
    put("flagMove", game_.flag.waits_for_reply, false);
    put("flagPieceSafe", game_.flag.must_be_safe, false);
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
      put(wing == 0 ? "castlingRookKingsideFile" : "castlingRookQueensideFile",
          file_text(game_.castling_rook_files[wing]), file_text(chess_.castling_rook_files[wing]));
    }
  }

  const Definition& game_;
  const Definition chess_;
  std::string text_;
};

}  // namespace

bool Region::holds(Square square) const {
  return std::ranges::any_of(parts, [&](Part part) {
    return (part.file == any || part.file == file_of(square)) && (part.rank == any || part.rank == rank_of(square));
  });
}

std::string write_definition(const Definition& definition) { return DefinitionWriter(definition).write(); }

std::string write_rules(Definition definition) {
  definition.title.clear();
  for (auto& [slot, piece] : definition.pieces) {
    piece.name.clear();
    piece.opening_value = piece.ending_value = std::nullopt;
  }
  return write_definition(definition);
}

}  // namespace gambeta::royal
