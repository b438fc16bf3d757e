#pragma once

#include <array>
#include <map>
#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "variants/royal/aura.hpp"

// A game as its file describes it, before it is compiled.
namespace gambeta::royal {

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
    {"horse", "nN"}, {"elephant", "nA"}, {"immobile", ""}, {"clobber", "cW"}, {"breakthrough", "fmWfF"}});
// clang-format on

/// A slot is the key that defines a piece: the named ones, then `customPiece1` and so on.
inline constexpr int pawn_slot = 0;
inline constexpr int rook_slot = 3;
inline constexpr int king_slot = 5;
inline constexpr int first_custom_slot = static_cast<int>(named_pieces.size());
inline constexpr int slot_count = first_custom_slot + 25;
/// In a list, `*`.
inline constexpr int every_slot = -1;

using Slots = std::vector<int>;

inline std::string slot_key(int slot) {
  return slot < first_custom_slot ? std::string(named_pieces[slot].key)
                                  : "customPiece" + std::to_string(slot - first_custom_slot + 1);
}

struct PieceDefinition {
  char letter = 0;  ///< Lower case.
  std::string betza = {};
  std::string name = {};  ///< Empty for the slot's own.
  /// The Betza notation of each aura's reach.
  ByAura<std::optional<std::string>> auras = {};
  bool imitates = false;
  bool returns = false;
  int sturdiness = 1;
  int promotion_limit = 0;  ///< 0 is none.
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

  static Region rank(int number) { return {{{any, number}}}; }
  bool holds(Square square) const;
};

/// What the keys that come with `White` and `Black` say of one side.
struct SideDefinition {
  Region promotion_region;
  Region double_step_region;
  Region triple_step_region = {};
  Region en_passant_region = Region::rank(Region::any);
  Region flag_region = {};
  Region return_region = {};
  Slots promotions = {4, 3, 2, 1};  ///< Queen, rook, bishop, knight.
  Slots promoters = {pawn_slot};
  Slots en_passant_kinds = {pawn_slot};
  Slots clock_kinds = {pawn_slot};
  Slots castling_king = {king_slot};
  Slots castling_rooks = {rook_slot};
  Slots flag_kinds = {every_slot};
};

/// A value is 1, 0 or -1: a win, a draw or a loss for the side that it befalls.
struct Definition {
  struct Extinction {
    std::optional<int> value = {};
    int count = 0;
    int opponent_count = 0;
    bool is_claimed = false;
  };

  struct Flag {
    int count = 1;
    bool waits_for_reply = false;
    bool must_be_safe = false;
  };

  std::string name;
  std::string title;
  int files = 8;
  int ranks = 8;
  std::string start_fen = "rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq - 0 1";
  std::map<int, PieceDefinition> pieces;  ///< By slot.
  /// The pieces' letters in the order of their kinds, if not by slot. The promotions then stay in theirs.
  std::string order;
  ByColor<SideDefinition> sides{{{{Region::rank(7), Region::rank(1)}, {Region::rank(0), Region::rank(6)}}}};
  bool double_step = true;
  bool must_promote = true;
  bool forbids_immobility = false;
  bool must_capture = false;
  bool allows_check = true;

  bool castling = true;
  bool is_chess960 = false;
  /// Where the king lands: kingside, then queenside. Black's follow White's unless they are set.
  std::array<int, 2> castling_files{6, 2};
  std::array<std::optional<int>, 2> black_castling_files;
  std::array<int, 2> castling_rook_files{max_files - 1, 0};
  int castling_rank = 0;

  int move_rule = 50;
  int fold_rule = 3;
  int stalemate_value = 0;
  int checkmate_value = -1;
  bool counts_checks = false;
  Slots extinction_kinds;
  Extinction extinction;
  Flag flag;
};

// The keys whose values are alike, which the reader and the writer share.
// clang-format off
inline constexpr ByAura<std::string_view> aura_keys{{"shieldTypes", "transparencyTypes", "freezeTypes", "pacifyTypes"}};

inline constexpr auto switch_keys = std::to_array<std::pair<std::string_view, bool Definition::*>>({
    {"mandatoryPawnPromotion", &Definition::must_promote}, {"immobilityIllegal", &Definition::forbids_immobility},
    {"mustCapture", &Definition::must_capture}, {"checking", &Definition::allows_check},
    {"checkCounting", &Definition::counts_checks}, {"chess960", &Definition::is_chess960}});

inline constexpr auto list_keys = std::to_array<std::pair<std::string_view, Slots SideDefinition::*>>({
    {"promotionPawnTypes", &SideDefinition::promoters}, {"enPassantTypes", &SideDefinition::en_passant_kinds},
    {"nMoveRuleTypes", &SideDefinition::clock_kinds}, {"castlingKingPiece", &SideDefinition::castling_king},
    {"castlingRookPieces", &SideDefinition::castling_rooks}, {"flagPiece", &SideDefinition::flag_kinds}});

inline constexpr auto region_keys = std::to_array<std::pair<std::string_view, Region SideDefinition::*>>({
    {"promotionRegion", &SideDefinition::promotion_region}, {"doubleStepRegion", &SideDefinition::double_step_region},
    {"tripleStepRegion", &SideDefinition::triple_step_region}, {"enPassantRegion", &SideDefinition::en_passant_region},
    {"flagRegion", &SideDefinition::flag_region}, {"returnRegion", &SideDefinition::return_region}});
// clang-format on

/// The reach of an aura that is given none.
inline constexpr std::string_view usual_reach = "K";

/// One section that defines the game whole, with `chess` as its parent. Files that are made for a game hold a digest of
/// this text, so a key that has its usual value is never written.
std::string write_definition(const Definition& definition);

/// The same without what is no rule.
std::string write_rules(Definition definition);

}  // namespace gambeta::royal
