#pragma once

#include <memory>

#include "variants/network/inputs.hpp"
#include "variants/network/network.hpp"

namespace gambeta::network {

/// One thread's inference. It remembers the cells that it last saw, and updates both sides' hidden units by the slots
/// that differ. So nodes that are never evaluated cost nothing, and no move needs to be reported.
class Accumulators {
 public:
  enum class Instructions : std::uint8_t { best, portable };

  Accumulators(std::shared_ptr<const Network> network, const Inputs& inputs,
               Instructions instructions = Instructions::best);

  /// In centipawns for the side to move.
  int evaluate(const Cells& cells, Color mover) { return evaluate_(*this, cells, mover); }

 private:
  /// There is one for each way of mirroring the two views.
  struct Memory {
    alignas(32) ByColor<std::array<std::int16_t, max_hidden>> sums;
    alignas(32) std::array<std::uint8_t, slots> code{};
  };

  /// The rows of the network that one view loses and gains.
  struct Changes {
    std::array<std::uint16_t, slots> removed;
    std::array<std::uint16_t, slots> added;
  };

  inline int update_and_weigh(std::int16_t* all_sums, const Changes& changes, int count,
                              const std::int16_t* weights) const;
  inline int run(const Cells& cells, Color mover);
  static int run_portably(Accumulators& self, const Cells& cells, Color mover);
  static int run_with_avx2(Accumulators& self, const Cells& cells, Color mover);

  std::shared_ptr<const Network> network_;
  RowTable rows_;
  std::array<Memory, 4> memories_;
  int (*evaluate_)(Accumulators&, const Cells&, Color) = run_portably;
};

}  // namespace gambeta::network
