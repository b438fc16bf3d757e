#include "bench/training/related.hpp"

#include <algorithm>
#include <cstdlib>
#include <map>

#include "variants/board/text.hpp"
#include "variants/games/networks.hpp"
#include "variants/registry.hpp"

namespace gambeta::training {
namespace {

using network::Label;

bool has_same_powers(const PieceKind& one, const PieceKind& other) {
  const auto powers = [](const PieceKind& piece) {
    return std::tie(piece.is_royal, piece.is_pawn, piece.shields, piece.opens_lines, piece.imitates);
  };
  return powers(one) == powers(other);
}

bool is_alike(const PieceKind& one, const PieceKind& other) {
  return has_same_powers(one, other) && one.strides() == other.strides();
}

/// The letter of each piece's stand-in.
std::map<char, char> stand_ins(const Variant& variant, const Weights& weights, const Variant& source) {
  std::map<char, char> letters;
  for (const PieceKind& piece : variant.pieces) {
    const auto unlikeness = [&](const PieceKind& other) {
      const int gap = variant.inputs.worth({.piece = piece.letter}, weights) -
                      source.inputs.worth({.piece = other.letter}, source.weights);
      return std::tuple(!is_alike(piece, other), !has_same_powers(piece, other), std::abs(gap));
    };
    const char letter = letters[piece.letter] = std::ranges::min(source.pieces, {}, unlikeness).letter;
    letters[lower_case(piece.letter)] = lower_case(letter);
  }
  return letters;
}

}  // namespace

network::Network adapted(const network::Network& network, const Variant& variant, const Weights& weights) {
  network::Network fitted = network.with_inputs(variant);
  const auto source = std::ranges::find(all_variants(), network.game, &Variant::name);
  if (network.game == variant.name || source == all_variants().end() || variant.kicks_a_turn > 0) return fitted;

  const network::Network whole = network.with_inputs(**source);
  std::map<char, char> letters = stand_ins(variant, weights, **source);
  const auto hidden = static_cast<std::size_t>(whole.hidden);
  for (std::size_t row = 0; row < fitted.labels.size(); ++row) {
    const Label label = fitted.labels[row];
    const auto remoteness = [&](Label other) {
      return std::pair(other.group != label.group || other.piece != letters[label.piece],
                       std::abs(other.x - label.x) + std::abs(other.y - label.y));
    };
    const auto nearest = std::ranges::min_element(whole.labels, {}, remoteness);
    if (remoteness(*nearest).first) continue;
    const auto from = static_cast<std::size_t>(nearest - whole.labels.begin());
    std::copy_n(&whole.input_weights[from * hidden], hidden, &fitted.input_weights[row * hidden]);
    const PieceKind* const piece = variant.piece(label.piece);
    const bool keeps_worth =
        !whole.stands_alone() || piece == nullptr || is_alike(*piece, *(*source)->piece(nearest->piece));
    const int more =
        keeps_worth ? 0 : variant.inputs.worth(label, weights) - (*source)->inputs.worth(*nearest, (*source)->weights);
    std::ranges::transform(whole.linear[from], fitted.linear[row].begin(),
                           [&](int linear) { return static_cast<std::int16_t>(linear + more); });
  }
  return fitted;
}

std::shared_ptr<const network::Network> related_network(const Variant& variant) {
  const auto likeness = [&](const Variant* other) {
    const auto shared = std::ranges::count_if(variant.pieces, [&](const PieceKind& piece) {
      return std::ranges::any_of(other->pieces, [&](const PieceKind& theirs) { return is_alike(piece, theirs); });
    });
    return std::tuple(other->kicks_a_turn == variant.kicks_a_turn, 3 * shared - std::ssize(other->pieces),
                      -std::abs(other->ranks - variant.ranks));
  };
  return network::own_network(*std::ranges::max(all_variants(), {}, likeness));
}

}  // namespace gambeta::training
