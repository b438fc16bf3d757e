#pragma once

#include <array>

#include "variants/board/weights.hpp"
#include "variants/royal/piece.hpp"

// The layout of the family's weights. Tables by kind start with the pawn, and have the king in their sixth row.
namespace gambeta::royal::weight {

using enum WeightGroup::Use;

/// Files are folded about the centre.
inline constexpr int half_files = max_files / 2;
/// Pawn tables go by the steps left to promotion, from one up to this many.
inline constexpr int pawn_stages = 7;
/// A piece with its usual number of free squares is at `usual_level`.
inline constexpr int mobility_levels = 10;
inline constexpr int usual_level = 4;
inline constexpr int flag_stages = 8;

/// `scale` is the kind's `Ruleset::mobility_scale`.
constexpr int mobility_level(int free_squares, int scale) {
  return std::min((free_squares * scale + 128) / 256, mobility_levels - 1);
}

/// The table that follows a group, with a row of so many weights for each kind.
constexpr WeightGroup by_kind(WeightGroup last, std::string_view term, std::string_view name, int columns = 1,
                              WeightGroup::Use use = linear) {
  return {term, name, last.end(), max_kinds * columns, use, max_kinds, name == "piece_rank" || name == "piece_file"};
}

inline constexpr auto material = by_kind({.term = "", .name = "", .size = 0}, "material", "material");
inline constexpr auto pair = by_kind(material, "material", "pair");

inline constexpr auto piece_rank = by_kind(pair, "placement", "piece_rank", max_ranks);
inline constexpr auto piece_file = by_kind(piece_rank, "placement", "piece_file", half_files);
/// By rank, for a pawn on one of the middle files.
inline constexpr auto central_pawn = piece_file.then("placement", "central_pawn", 5);
/// For a piece that slides forward, on a half-open file and on an open one.
inline constexpr auto open_file = central_pawn.then("placement", "open_file", 2);
inline constexpr auto far_from_enemy_king = by_kind(open_file, "placement", "far_from_enemy_king");
inline constexpr auto outpost = far_from_enemy_king.then("placement", "outpost");
inline constexpr auto castling_rights = outpost.then("placement", "castling_rights");

inline constexpr auto mobility = by_kind(castling_rights, "mobility", "mobility", mobility_levels);
inline constexpr auto free_pawns = mobility.then("mobility", "free_pawns");

inline constexpr auto space = free_pawns.then("mobility", "space");

inline constexpr auto isolated = space.then("pawn structure", "isolated");
inline constexpr auto backward = isolated.then("pawn structure", "backward");
inline constexpr auto doubled = backward.then("pawn structure", "doubled");
inline constexpr auto supported = doubled.then("pawn structure", "supported", pawn_stages);
inline constexpr auto phalanx = supported.then("pawn structure", "phalanx", pawn_stages);

inline constexpr auto passed = phalanx.then("passed pawns", "passed", pawn_stages);
inline constexpr auto passed_blocked = passed.then("passed pawns", "passed_blocked", pawn_stages);
inline constexpr auto passed_safe_step = passed_blocked.then("passed pawns", "passed_safe_step", pawn_stages);
inline constexpr auto passed_safe_path = passed_safe_step.then("passed pawns", "passed_safe_path", pawn_stages);
inline constexpr auto passed_unstoppable = passed_safe_path.then("passed pawns", "passed_unstoppable");
inline constexpr auto passed_own_king = passed_unstoppable.then("passed pawns", "passed_own_king", pawn_stages);
inline constexpr auto passed_enemy_king = passed_own_king.then("passed pawns", "passed_enemy_king", pawn_stages);

/// By the victim's kind: with the victim to move, then with the attacker.
inline constexpr auto attacked_by_lesser = by_kind(passed_enemy_king, "threats", "attacked_by_lesser", 2);
inline constexpr auto hanging = by_kind(attacked_by_lesser, "threats", "hanging", 2);
inline constexpr auto pawn_push_threat = hanging.then("threats", "pawn_push_threat");
inline constexpr auto pressed_pawn = pawn_push_threat.then("threats", "pressed_pawn");

/// For each file at the king, by the ranks to its pawn: none, one, two, more.
inline constexpr auto shelter = pressed_pawn.then("king safety", "shelter", 4);
/// And to the enemy's: none, one, two, three, more.
inline constexpr auto pawn_storm = shelter.then("king safety", "pawn_storm", 5);
inline constexpr auto king_open_lines = pawn_storm.then("king safety", "king_open_lines");
inline constexpr auto danger_base = king_open_lines.then("king safety", "danger_base", 1, danger);
/// For each four pawns' worth of the attacker's officers.
inline constexpr auto danger_force = danger_base.then("king safety", "danger_force", 1, danger);
inline constexpr auto danger_attacker = by_kind(danger_force, "king safety", "danger_attacker", 1, danger);
inline constexpr auto danger_zone_hit = danger_attacker.then("king safety", "danger_zone_hit", 1, danger);
inline constexpr auto danger_weak_square = danger_zone_hit.then("king safety", "danger_weak_square", 1, danger);
inline constexpr auto danger_held_square = danger_weak_square.then("king safety", "danger_held_square", 1, danger);
inline constexpr auto danger_safe_check = by_kind(danger_held_square, "king safety", "danger_safe_check", 1, danger);
inline constexpr auto danger_unsafe_check = danger_safe_check.then("king safety", "danger_unsafe_check", 1, danger);
inline constexpr auto danger_bare_file = danger_unsafe_check.then("king safety", "danger_bare_file", 1, danger);

inline constexpr auto king_from_centre = danger_bare_file.then("mating", "king_from_centre", 1, fixed);
inline constexpr auto kings_close = king_from_centre.then("mating", "kings_close", 1, fixed);
inline constexpr auto king_near_bishop_corner = kings_close.then("mating", "king_near_bishop_corner", 1, fixed);
inline constexpr auto bare_king = king_near_bishop_corner.then("mating", "bare_king", 1, fixed);

inline constexpr auto tempo = bare_king.then("tempo", "tempo");

inline constexpr auto shielded = by_kind(tempo, "shields", "shielded");
inline constexpr auto shielded_passer = shielded.then("shields", "shielded_passer", pawn_stages);
/// For each enemy giver of a shield that is attacked.
inline constexpr auto attacked_shield = shielded_passer.then("shields", "attacked_shield");
inline constexpr auto danger_shielded_king = attacked_shield.then("shields", "danger_shielded_king", 1, danger);

/// For each piece that is transparent to the side: its own pawns, its own officers, the enemy's pawns, and officers.
inline constexpr auto transparent = danger_shielded_king.then("transparency", "transparent", 4);
/// For each transparent piece next to the enemy king, which no longer shelters it.
inline constexpr auto danger_transparent = transparent.then("transparency", "danger_transparent", 1, danger);

/// For each imitator and each enemy piece of a kind, which lends its power whenever it moves.
inline constexpr auto lender = by_kind(danger_transparent, "imitation", "lender");
/// For each enemy class that cannot move without giving an imitator a good capture, and the king.
inline constexpr auto imitator_aims = lender.then("imitation", "imitator_aims", 2);
/// For the side to move, by its imitators' power.
inline constexpr auto lent_power = by_kind(imitator_aims, "imitation", "lent_power");

/// For each enemy piece that is frozen, and that is pacified.
inline constexpr auto held = by_kind(lent_power, "holds", "held", 2);
/// For a piece other than a pawn that promotes, by the moves that it needs.
inline constexpr auto near_promotion = held.then("promotion", "near_promotion", pawn_stages);
/// By the moves that a piece needs to reach its flag, from none on: for the nearest, and for each.
inline constexpr auto nearest_to_flag = near_promotion.then("flag", "nearest_to_flag", flag_stages);
inline constexpr auto near_flag = nearest_to_flag.then("flag", "near_flag", flag_stages);
/// By the checks that the side has still to give, from one on.
inline constexpr auto checks_left = near_flag.then("checks", "checks_left", 4);
inline constexpr auto danger_checks_left = checks_left.then("checks", "danger_checks_left", 4, danger);
/// For each kind whose extinction ends the game, by how many the side can spare, from none on.
inline constexpr auto spare_men = danger_checks_left.then("extinction", "spare_men", 4);

// clang-format off
inline constexpr std::array groups{
    material, pair, piece_rank, piece_file, central_pawn, open_file, far_from_enemy_king, outpost, castling_rights,
    mobility, free_pawns, space, isolated, backward, doubled, supported, phalanx,
    passed, passed_blocked, passed_safe_step, passed_safe_path, passed_unstoppable, passed_own_king, passed_enemy_king,
    attacked_by_lesser, hanging, pawn_push_threat, pressed_pawn,
    shelter, pawn_storm, king_open_lines, danger_base, danger_force, danger_attacker, danger_zone_hit,
    danger_weak_square, danger_held_square, danger_safe_check, danger_unsafe_check,
    danger_bare_file, king_from_centre, kings_close, king_near_bishop_corner, bare_king, tempo,
    shielded, shielded_passer, attacked_shield, danger_shielded_king, transparent, danger_transparent,
    lender, imitator_aims, lent_power, held, near_promotion, nearest_to_flag, near_flag, checks_left, danger_checks_left, spare_men};
// clang-format on

}  // namespace gambeta::royal::weight
