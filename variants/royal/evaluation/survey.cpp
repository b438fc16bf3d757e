#include "variants/royal/evaluation/surveyor.hpp"

namespace gambeta::royal {

// NOLINTNEXTLINE(*-member-init): the kernel writes all that is read.
Survey::Survey(const Position& position, simd::Instructions instructions) {
#ifdef __x86_64__
  if (instructions == simd::Instructions::avx512) {
    survey_with_avx512(position, *this);
    return;
  }
#endif
  simd::run_narrow<OnBoard<Surveyor>>(instructions, position, *this);
}

void Position::map_threats(CellBytes& threats) const {
  simd::run_narrow<OnBoard<Tracer>>(simd::best_instructions(), *this, threats);
}

}  // namespace gambeta::royal
