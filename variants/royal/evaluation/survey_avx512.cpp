#ifdef __x86_64__

// What other files share must be compiled for any processor, so it comes first.
#include <immintrin.h>

#include "variants/royal/evaluation/survey.hpp"

// GCC compares 64 bytes one by one, unless it has these instructions when it first reads the code.
#ifndef __clang__
#pragma GCC target("avx512bw,avx512vl,fma,bmi2")
#endif

#include "variants/royal/evaluation/surveyor.hpp"

void gambeta::royal::survey_with_avx512(const Position& position, Survey& survey) {
  simd::run_with_avx512<OnBoard<Surveyor>>(position, survey);
}

#endif
