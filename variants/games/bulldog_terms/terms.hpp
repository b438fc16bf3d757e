#pragma once

#include <algorithm>
#include <array>

#include "variants/board/weights.hpp"
#include "variants/games/bulldog_terms/description.hpp"

// The layout of the family's weights. Tables by kind start with the pawn. Files are folded about the centre.
namespace gambeta::bulldog::weight {

using enum WeightGroup::Use;

inline constexpr int half_files = most_files / 2;
/// Pawn tables go by the steps left to promotion, or by rank, up to this many.
inline constexpr int pawn_stages = 7;
/// Mobility tables have this many entries for each kind; `mobility_level` fits the count to them.
inline constexpr int mobility_levels = 15;
/// None, pawn, minor piece or guard, rook, queen, king.
inline constexpr int attacker_classes = 6;

inline constexpr WeightGroup material{"material", "material", 0, piece_kinds};
inline constexpr auto bishop_pair = material.then("material", "bishop_pair");
inline constexpr auto with_own_pawns = bishop_pair.then("material", "with_own_pawns", piece_kinds);

inline constexpr auto piece_rank = with_own_pawns.then("placement", "piece_rank", piece_kinds* most_ranks);
inline constexpr auto piece_file = piece_rank.then("placement", "piece_file", piece_kinds* half_files);
inline constexpr auto pawn_square = piece_file.then("placement", "pawn_square", most_ranks* half_files);
inline constexpr auto king_square = pawn_square.then("placement", "king_square", 3 * half_files);
inline constexpr auto outpost = king_square.then("placement", "outpost", piece_kinds);
inline constexpr auto behind_pawn = outpost.then("placement", "behind_pawn", piece_kinds);
inline constexpr auto far_from_own_king = behind_pawn.then("placement", "far_from_own_king", piece_kinds);
inline constexpr auto far_from_enemy_king = far_from_own_king.then("placement", "far_from_enemy_king", piece_kinds);
inline constexpr auto pawns_on_bishop_color = far_from_enemy_king.then("placement", "pawns_on_bishop_color");
/// Closed, half open, open.
inline constexpr auto rook_file = pawns_on_bishop_color.then("placement", "rook_file", 3);
inline constexpr auto castling_rights = rook_file.then("placement", "castling_rights");

inline constexpr auto mobility = castling_rights.then("mobility", "mobility", (piece_kinds - 1) * mobility_levels);
inline constexpr auto free_pawns = mobility.then("mobility", "free_pawns");
inline constexpr auto space = free_pawns.then("mobility", "space");

/// On a closed file, then on a half-open one.
inline constexpr auto isolated = space.then("pawn structure", "isolated", 2);
inline constexpr auto backward = isolated.then("pawn structure", "backward", 2);
inline constexpr auto doubled = backward.then("pawn structure", "doubled");
inline constexpr auto supported = doubled.then("pawn structure", "supported", pawn_stages);
inline constexpr auto phalanx = supported.then("pawn structure", "phalanx", pawn_stages);
inline constexpr auto candidate = phalanx.then("pawn structure", "candidate", pawn_stages);

inline constexpr auto passed = candidate.then("passed pawns", "passed", pawn_stages);
inline constexpr auto passed_blocked = passed.then("passed pawns", "passed_blocked", pawn_stages);
inline constexpr auto passed_safe_step = passed_blocked.then("passed pawns", "passed_safe_step", pawn_stages);
inline constexpr auto passed_safe_path = passed_safe_step.then("passed pawns", "passed_safe_path", pawn_stages);
inline constexpr auto passed_own_king = passed_safe_path.then("passed pawns", "passed_own_king", pawn_stages);
inline constexpr auto passed_enemy_king = passed_own_king.then("passed pawns", "passed_enemy_king", pawn_stages);
inline constexpr auto passed_from_edge = passed_enemy_king.then("passed pawns", "passed_from_edge");
inline constexpr auto passed_rook_behind = passed_from_edge.then("passed pawns", "passed_rook_behind");
inline constexpr auto passed_unstoppable = passed_rook_behind.then("passed pawns", "passed_unstoppable");

/// By victim, then the cheapest attacker, then whether the victim is defended.
inline constexpr auto threat = passed_unstoppable.then("threats", "threat", piece_kinds* attacker_classes * 2);
/// A threat that the side to move can carry out now, by victim.
inline constexpr auto threat_on_move = threat.then("threats", "threat_on_move", piece_kinds);
inline constexpr auto pawn_push_threat = threat_on_move.then("threats", "pawn_push_threat");
/// For the waiting side, then for the side to move.
inline constexpr auto loose_pawn = pawn_push_threat.then("threats", "loose_pawn", 2);
inline constexpr auto pressed_pawn = loose_pawn.then("threats", "pressed_pawn");

/// On a side file, then on the king's own; by the ranks from the king to the pawn, where 0 is no pawn.
inline constexpr auto shelter = pressed_pawn.then("king safety", "shelter", 2 * pawn_stages);
/// An enemy pawn that is free, then one that is blocked.
inline constexpr auto storm = shelter.then("king safety", "storm", 2 * pawn_stages);
inline constexpr auto king_open_lines = storm.then("king safety", "king_open_lines");
inline constexpr auto danger_base = king_open_lines.then("king safety", "danger_base", 1, danger);
inline constexpr auto danger_attacker = danger_base.then("king safety", "danger_attacker", piece_kinds, danger);
inline constexpr auto danger_zone_hit = danger_attacker.then("king safety", "danger_zone_hit", 1, danger);
inline constexpr auto danger_weak_square = danger_zone_hit.then("king safety", "danger_weak_square", 1, danger);
inline constexpr auto danger_held_square = danger_weak_square.then("king safety", "danger_held_square", 1, danger);
/// Knight, bishop, guard, rook, queen.
inline constexpr auto danger_safe_check = danger_held_square.then("king safety", "danger_safe_check", 5, danger);
inline constexpr auto danger_unsafe_check = danger_safe_check.then("king safety", "danger_unsafe_check", 1, danger);
inline constexpr auto danger_no_queen = danger_unsafe_check.then("king safety", "danger_no_queen", 1, danger);
inline constexpr auto danger_bare_file = danger_no_queen.then("king safety", "danger_bare_file", 1, danger);

inline constexpr auto king_from_centre = danger_bare_file.then("mating", "king_from_centre", 1, fixed);
inline constexpr auto kings_close = king_from_centre.then("mating", "kings_close", 1, fixed);
inline constexpr auto king_near_bishop_corner = kings_close.then("mating", "king_near_bishop_corner", 1, fixed);
inline constexpr auto bare_king = king_near_bishop_corner.then("mating", "bare_king", 1, fixed);

inline constexpr auto tempo = bare_king.then("tempo", "tempo");

inline constexpr auto shielded = tempo.then("angel shield", "shielded", piece_kinds);
inline constexpr auto shielded_attacked = shielded.then("angel shield", "shielded_attacked", piece_kinds);
/// For each rank that a pawn, then another piece, has advanced.
inline constexpr auto shielded_advance = shielded_attacked.then("angel shield", "shielded_advance", 2);
inline constexpr auto shielded_passer = shielded_advance.then("angel shield", "shielded_passer", pawn_stages);
/// For each free square of a shielded officer, which can strike without being struck first.
inline constexpr auto shielded_raid = shielded_passer.then("angel shield", "shielded_raid");
inline constexpr auto angel_open_side = shielded_raid.then("angel shield", "angel_open_side");
/// For each attacked piece that is safe only while an attacked angel stays.
inline constexpr auto angel_overloaded = angel_open_side.then("angel shield", "angel_overloaded");
inline constexpr auto danger_shielded_king = angel_overloaded.then("angel shield", "danger_shielded_king", 1, danger);
inline constexpr auto danger_shielded_raider =
    danger_shielded_king.then("angel shield", "danger_shielded_raider", 1, danger);

/// For each free square with the present power, and by that power.
inline constexpr auto joker_present_reach = danger_shielded_raider.then("joker mimicry", "joker_present_reach");
inline constexpr auto joker_power = joker_present_reach.then("joker mimicry", "joker_power", piece_kinds);
inline constexpr auto joker_likely_reach = joker_power.then("joker mimicry", "joker_likely_reach", mobility_levels);
/// For each enemy piece of a kind, which will hand over its power whenever it moves.
inline constexpr auto joker_lender = joker_likely_reach.then("joker mimicry", "joker_lender", piece_kinds);
/// For each enemy piece that cannot move without giving the joker the king, or else a good capture.
inline constexpr auto joker_freezes = joker_lender.then("joker mimicry", "joker_freezes", piece_kinds);
inline constexpr auto joker_deters = joker_freezes.then("joker mimicry", "joker_deters", piece_kinds);
inline constexpr auto danger_joker = joker_deters.then("joker mimicry", "danger_joker", 1, danger);
/// For each attacked pawn, then officer, whose captor only the joker would take, with the captor's own power.
inline constexpr auto joker_ward = danger_joker.then("joker mimicry", "joker_ward", 2);
/// For each empty square that an enemy piece cannot enter for the same reason.
inline constexpr auto joker_denies = joker_ward.then("joker mimicry", "joker_denies");
/// For the attacker: each square at the king, and any safe check, that the defender's joker answers in kind.
inline constexpr auto danger_answered_square = joker_denies.then("joker mimicry", "danger_answered_square", 1, danger);
inline constexpr auto danger_answered_check =
    danger_answered_square.then("joker mimicry", "danger_answered_check", 1, danger);

// clang-format off
inline constexpr std::array groups{
    material, bishop_pair, with_own_pawns,
    piece_rank, piece_file, pawn_square, king_square, outpost, behind_pawn, far_from_own_king, far_from_enemy_king,
    pawns_on_bishop_color, rook_file, castling_rights,
    mobility, free_pawns, space,
    isolated, backward, doubled, supported, phalanx, candidate,
    passed, passed_blocked, passed_safe_step, passed_safe_path, passed_own_king, passed_enemy_king, passed_from_edge,
    passed_rook_behind, passed_unstoppable,
    threat, threat_on_move, pawn_push_threat, loose_pawn, pressed_pawn,
    shelter, storm, king_open_lines, danger_base, danger_attacker, danger_zone_hit, danger_weak_square,
    danger_held_square, danger_safe_check, danger_unsafe_check, danger_no_queen, danger_bare_file,
    king_from_centre, kings_close, king_near_bishop_corner, bare_king,
    tempo,
    shielded, shielded_attacked, shielded_advance, shielded_passer, shielded_raid, angel_open_side, angel_overloaded,
    danger_shielded_king, danger_shielded_raider,
    joker_present_reach, joker_power, joker_likely_reach, joker_lender, joker_freezes, joker_deters, danger_joker,
    joker_ward, joker_denies, danger_answered_square, danger_answered_check};
// clang-format on

static_assert(std::adjacent_find(groups.begin(), groups.end(), [](auto a, auto b) { return a.end() != b.first; }) ==
              groups.end());

/// Chess uses the groups before the angel's.
inline constexpr std::size_t orthodox_groups =
    std::find_if(groups.begin(), groups.end(), [](auto group) { return group.first == shielded.first; }) -
    groups.begin();

}  // namespace gambeta::bulldog::weight
