#include "variants/football/position.hpp"
#include "variants/football/survey.hpp"

// A network's inputs. A kick changes half of them, so all are passing ones. Each belongs to a side, which is the viewer
// or his rival, and is placed on a grid that the viewer sees from his own goal.
namespace gambeta::football {
namespace {

using network::Label;

/// Apart from the groups of the chess-like games, with which these share nothing.
enum Group : std::uint8_t {
  on_square = 100,
  by_offset,
  ball_square,
  ball_reach,
  kicker,
  shooting_spot,
  relay,
  outlet,
  outlet_count,
  open_lane,
  gap,
};

constexpr int pieces = 2 * kinds;
/// Pieces farther from the ball than this have no offset.
constexpr int offset_reach = 5;
constexpr int offset_side = 2 * offset_reach + 1;
constexpr int kicker_bytes = 4;
constexpr int most_outlets = 23;

/// The rows of a group: for each side or piece, a grid. Those of one term follow each other.
struct Block {
  Group group;
  std::string_view term;
  int layers;
  int width;
  int height;
  int first = 0;

  constexpr int row(int layer, int x, int y) const { return first + (layer * height + y) * width + x; }
  constexpr int end() const { return row(layers, 0, 0); }
  constexpr Block then(Block next) const { return next.first = end(), next; }
};

constexpr Block square_rows{on_square, "placement", pieces, largest_side, largest_side};
constexpr Block ball_rows = square_rows.then({ball_square, "ball proximity", 1, largest_side, largest_side});
/// By `Survey::kicks_to_goal` and `Survey::carry`.
constexpr Block reach_rows = ball_rows.then({ball_reach, "ball proximity", 2, 4, largest_side});
constexpr Block offset_rows = reach_rows.then({by_offset, "distance to ball", pieces, offset_side, offset_side});
/// By how a kicker kicks, and the direction in which it would face the ball.
constexpr Block kicker_rows = offset_rows.then({kicker, "possession", 2 * kicker_bytes, 3, 3});
constexpr Block spot_rows = kicker_rows.then({shooting_spot, "shooting lanes", 2, largest_side, largest_side});
constexpr Block relay_rows = spot_rows.then({relay, "passing chains", 2, largest_side, largest_side});
constexpr Block outlet_rows = relay_rows.then({outlet, "passing chains", 2, largest_side, largest_side});
constexpr Block count_rows = outlet_rows.then({outlet_count, "passing chains", 2, most_outlets + 1, 1});
/// By the lane and its empty squares.
constexpr Block lane_rows = count_rows.then({open_lane, "goal cover", 2, lanes_to_goal, largest_side});
constexpr Block gap_rows = lane_rows.then({gap, "", 2, 1, 1});
constexpr std::array blocks{square_rows, ball_rows,   reach_rows, offset_rows, kicker_rows, spot_rows,
                            relay_rows,  outlet_rows, count_rows, lane_rows,   gap_rows};

/// The smaller board lacks the middle rank and the h-file, so that a network for either board suits the other.
struct Grid {
  int size;

  constexpr int x_of(int file) const { return file == size - 1 ? largest_side - 1 : file; }
  constexpr int y_of(int rank) const { return rank < size / 2 ? rank : rank + largest_side - size; }
  constexpr int file_at(int x) const { return std::min(x, size - 1); }
  constexpr int rank_at(int y) const { return y < size / 2 ? y : y - largest_side + size; }
};

std::vector<network::Inputs::Factor> factors_of(Label label) {
  const auto [group, layer, x, y] = label;
  const int kind = 8 * group;
  switch (group) {
    case by_offset: {
      const int files = std::abs(x - offset_reach);
      const int ranks = std::abs(y - offset_reach);
      return {{kind, layer / kinds, y, files},
              {kind + 1, layer, y, files},
              {kind + 2, layer, std::min(files, ranks), std::max(files, ranks)}};
    }
    case on_square: {
      const int files = std::abs(x - goal_file);
      return {{kind, layer / kinds, y, x}, {kind + 1, layer, y, files}, {kind + 2, layer, y}, {kind + 3, layer, x}};
    }
    case kicker: return {{kind, layer / kicker_bytes, x, y}, {kind + 1, layer}};
    case ball_reach: return {{kind, layer, x}, {kind + 1, layer, y}};
    case outlet_count: return {{kind, layer, x / 4}, {kind + 1, layer, (x + 2) / 4}};
    case open_lane: return {{kind, layer, std::abs(x - lanes_to_goal / 2), y}, {kind + 1, layer, y}};
    case gap: return {};
    default: return {{kind, layer}, {kind + 1, layer, y}, {kind + 2, layer, y, std::abs(x - goal_file)}};
  }
}

/// Format version 1 has the pieces and the ball on their squares, and then the offsets.
constexpr int unlabelled_rows = ball_rows.end() + offset_rows.end() - offset_rows.first;

int unlabelled_row(Label label, Grid grid) {
  if (label.group == by_offset)
    return offset_rows.row(label.piece, label.x, label.y) - offset_rows.first + ball_rows.end();
  if (label.group != on_square && label.group != ball_square) return -1;
  return (label.group == on_square ? square_rows : ball_rows)
      .row(label.piece, grid.file_at(label.x), grid.rank_at(label.y));
}

/// Where things lie as White sees them.
struct Perspective {
  constexpr Perspective(Grid grid, bool is_mirrored) {
    const int across = is_mirrored ? -1 : 1;
    for (int rank = 0; rank < grid.size; ++rank) {
      for (int file = 0; file < grid.size; ++file) {
        const int x = grid.x_of(is_mirrored ? grid.size - 1 - file : file);
        const int y = grid.y_of(rank);
        square[square_at(file, rank)] = static_cast<std::uint8_t>(y * largest_side + x);
      }
    }
    offset.fill(too_far);
    for (int ranks = -offset_reach; ranks <= offset_reach; ++ranks) {
      for (int files = -offset_reach; files <= offset_reach; ++files) {
        offset[widest_offset + ranks * wide_stride + files] =
            static_cast<std::uint8_t>((offset_reach + ranks) * offset_side + offset_reach + across * files);
      }
    }
    for (int ranks = -1; ranks <= 1; ++ranks) {
      for (int files = -1; files <= 1; ++files) {
        for (int direction = 0; direction < directions; ++direction) {
          if (direction_step[direction] == -(ranks * rank_stride + files))
            facing[direction] = static_cast<std::uint8_t>((1 + ranks) * 3 + 1 + across * files);
        }
      }
    }
    for (int at = 0; at < lanes_to_goal; ++at) lane[at] = is_mirrored ? lanes_to_goal - 1 - at : at;
  }

  static constexpr std::uint8_t too_far = 0xFF;

  // Each gives a place within one layer of a block.
  BySquare<std::uint8_t> square;
  /// By the difference of two `Place::wide`.
  std::array<std::uint8_t, 2 * widest_offset + 1> offset{};
  /// A kicker's, by the direction in which it faces the ball.
  std::array<std::uint8_t, directions> facing{};
  std::array<int, lanes_to_goal> lane{};
};

/// Only a board with its goals in the middle can be reflected.
const Perspective& perspective_of(const Pitch& pitch) {
  static constexpr std::array all{Perspective({largest_side - 1}, false), Perspective({largest_side}, false),
                                  Perspective({largest_side}, true)};
  return all[pitch.layout().size < largest_side ? 0 : places[pitch.ball()].file > goal_file ? 2 : 1];
}

void add_side(const Pitch& pitch, Color side, const Perspective& seen, network::Passing& rows) {
  const Survey survey(pitch, side);
  const int layer = static_cast<int>(side);
  const int ball = widest_offset - places[pitch.ball()].wide;
  for (const Player player : pitch.team(side)) {
    const int piece = static_cast<int>(player.kind) + layer * kinds;
    rows.add(square_rows.row(piece, seen.square[player.square], 0));
    const int offset = seen.offset[ball + places[player.square].wide];
    rows.add(offset_rows.row(piece, offset, 0), offset != Perspective::too_far);
  }
  rows.add(reach_rows.row(layer, survey.kicks_to_goal, survey.carry));
  rows.add(count_rows.row(layer, std::min(survey.outlets.size(), most_outlets), 0));
  for (int lane = 0; lane < lanes_to_goal; ++lane)
    rows.add(lane_rows.row(layer, seen.lane[lane], survey.open_lanes[lane]));
  for (const int bit : Members(survey.available))
    rows.add(kicker_rows.row(layer * kicker_bytes + bit / directions, seen.facing[bit % directions], 0));
  for (const Square spot : survey.shooting_spots) rows.add(spot_rows.row(layer, seen.square[spot], 0));
  for (const Square stop : survey.relays) rows.add(relay_rows.row(layer, seen.square[stop], 0));
  for (const Square stop : survey.outlets) rows.add(outlet_rows.row(layer, seen.square[stop], 0));
}

}  // namespace

network::Inputs network_inputs(const Layout& layout) {
  network::Inputs inputs;
  for (const Block& block : blocks) {
    for (int at = 0; at < block.end() - block.first; ++at) {
      const int layer = at / block.width / block.height;
      const int x = at % block.width;
      const int y = at / block.width % block.height;
      inputs.labels.push_back(
          {block.group, static_cast<char>(layer), static_cast<std::uint8_t>(x), static_cast<std::uint8_t>(y)});
      const bool is_on_pitch = block.group != ball_reach && block.group != open_lane;
      inputs.opposite.push_back(
          block.row((layer + block.layers / 2) % block.layers, x, is_on_pitch ? block.height - 1 - y : y));
    }
    if (block.term.empty()) continue;
    if (inputs.parts.empty() || inputs.parts.back().term != block.term)
      inputs.parts.push_back({block.term, block.first, block.first});
    inputs.parts.back().end = block.end();
  }
  inputs.gap_row = gap_rows.first;
  inputs.factors = factors_of;
  inputs.worth = [](Label, const Weights&) { return 0; };
  inputs.unlabelled_row = [grid = Grid{layout.size}](Label label) { return unlabelled_row(label, grid); };
  inputs.unlabelled_rows = unlabelled_rows;
  return inputs;
}

bool Position::read_inputs(network::Reading& reading) const {
  const Perspective& seen = perspective_of(pitch_);
  reading.passing.clear();
  reading.passing.add(ball_rows.row(0, seen.square[pitch_.ball()], 0));
  for (const Color side : both_colors) add_side(pitch_, side, seen, reading.passing);
  return true;
}

}  // namespace gambeta::football
