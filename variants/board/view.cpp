#include "variants/board/view.hpp"

#include "variants/board/text.hpp"

namespace gambeta {

std::string steps_text(const std::vector<Step>& steps) {
  std::string text;
  for (const Step& step : steps) {
    if (!text.empty()) text += ',';
    text += square_name(step.from) + square_name(step.to);
    if (step.promotion != 0) text += lower_case(step.promotion);
  }
  return text;
}

}  // namespace gambeta
