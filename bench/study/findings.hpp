#pragma once

#include <string>

#include "bench/study/forced_win.hpp"
#include "bench/study/study.hpp"

// A study's results, for people.
namespace gambeta::study {

std::string start_text(const ForcedWin& forced);
/// White's score, the draws, the length and the endings.
std::string results_text(const std::vector<selfplay::Outcome>& games);
std::string values_text(const Variant& variant, const Evidence& evidence);

}  // namespace gambeta::study
