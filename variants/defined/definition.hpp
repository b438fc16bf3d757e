#pragma once

#include <array>
#include <map>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "variants/board/color.hpp"

// A game as its file describes it, before it is compiled.
namespace gambeta::defined {

/// A piece that a key names, such as `knight`, and its Betza notation.
struct NamedPiece {
  std::string_view key;
  std::string_view betza;
};

// clang-format off
inline constexpr auto named_pieces = std::to_array<NamedPiece>({
    {"pawn", "fmWfcF"}, {"knight", "N"}, {"bishop", "B"}, {"rook", "R"}, {"queen", "Q"}, {"king", "K"},
    {"commoner", "K"}, {"archbishop", "BN"}, {"chancellor", "RN"}, {"amazon", "QN"}, {"centaur", "KN"}, {"fers", "F"},
    {"wazir", "W"}, {"alfil", "A"}, {"fersAlfil", "FA"}, {"silver", "FfW"}, {"gold", "WfF"}, {"aiwok", "RNF"},
    {"bers", "RF"}, {"dragonHorse", "BW"}, {"knibis", "mNcB"}, {"biskni", "mBcN"}, {"kniroo", "mNcR"},
    {"rookni", "mRcN"}, {"lance", "fR"}, {"shogiPawn", "fW"}, {"shogiKnight", "fN"}, {"cannon", "mRcpR"},
    {"horse", "nN"}, {"elephant", "nA"}, {"immobile", ""}});
// clang-format on

/// A slot is the key that defines a piece: the named ones, then `customPiece1` and so on.
inline constexpr int pawn_slot = 0;
inline constexpr int rook_slot = 3;
inline constexpr int king_slot = 5;
inline constexpr int first_custom_slot = static_cast<int>(named_pieces.size());
inline constexpr int slots = first_custom_slot + 25;

inline std::string slot_key(int slot) {
  return slot < first_custom_slot ? std::string(named_pieces[slot].key)
                                  : "customPiece" + std::to_string(slot - first_custom_slot + 1);
}

struct PieceDefinition {
  char letter = 0;  ///< Lower case.
  std::string betza = {};
  std::string name = {};  ///< Empty for the slot's own.
  bool shields = false;
  bool opens_lines = false;
  bool imitates = false;
  /// On the scale of the file, where a rook is about 1300.
  std::optional<int> opening_value = {};
  std::optional<int> ending_value = {};
};

/// Some squares. Files and ranks count from 0.
struct Region {
  static constexpr int any = -1;
  struct Part {
    int file;
    int rank;
    bool operator==(const Part&) const = default;
  };

  std::vector<Part> parts = {};
  /// The height of the board for which it was written.
  int written_for = 8;
};

struct Definition {
  std::string name;
  std::string title;
  int files = 8;
  int ranks = 8;
  std::string start_fen = "rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq - 0 1";
  std::map<int, PieceDefinition> pieces;                                 ///< By slot.
  ByColor<std::vector<int>> promotions{{{{4, 3, 2, 1}, {4, 3, 2, 1}}}};  ///< Slots: queen, rook, bishop, knight.
  ByColor<Region> promotion_region{{Region{{{Region::any, 7}}}, Region{{{Region::any, 0}}}}};
  ByColor<Region> double_step_region{{Region{{{Region::any, 1}}}, Region{{{Region::any, 6}}}}};
  ByColor<Region> triple_step_region;
  bool double_step = true;
  bool castling = true;
  /// Where the king lands: kingside, then queenside. Black's follow White's unless they are set.
  std::array<int, 2> castling_files{6, 2};
  std::array<std::optional<int>, 2> black_castling_files;
  int castling_rank = 0;
  int move_rule = 50;
  int fold_rule = 3;
  int stalemate_value = 0;  ///< For the side that cannot move: 1, 0 or -1.
};

/// One section that defines the game whole, with `chess` as its parent.
std::string write_definition(const Definition& definition);

}  // namespace gambeta::defined
