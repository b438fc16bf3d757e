#include "engine/analysis/summary.hpp"

#include <algorithm>
#include <cmath>

#include "variants/board/phrases.hpp"

namespace gambeta::analysis {

using records::Mark;

double accuracy(const Verdict& verdict) { return 100 * std::exp2(-10 * verdict.loss); }

void Summary::count(Color mover, const Verdict& verdict) {
  Side& side = sides_[mover];
  ++side.moves;
  side.accuracy += analysis::accuracy(verdict);
  if (verdict.fault) side.faults.insert(*verdict.fault);
  depths_.insert(std::ranges::upper_bound(depths_, verdict.before.depth), verdict.before.depth);
}

int Summary::accuracy(Color side) const { return static_cast<int>(std::lround(sides_[side].accuracy / moves(side))); }

int Summary::faults(Color side, Mark fault) const { return static_cast<int>(sides_[side].faults.count(fault)); }

int Summary::depth() const { return depths_.at(depths_.size() / 2); }

std::string Summary::faults_text(Color side) const {
  return fmt::format("{} ?!, {} ?, {} ??", faults(side, Mark::dubious), faults(side, Mark::mistake),
                     faults(side, Mark::blunder));
}

std::vector<Message> Summary::messages() const {
  std::vector<Message> lines;
  for (const Color side : both_colors) {
    if (moves(side) > 0) lines.emplace_back("review.summary", side_noun(side), faults_text(side), accuracy(side));
  }
  return lines;
}

void Summary::write_tags(records::Record& record) const {
  record.set_tag(depth_tag, std::to_string(depth()));
  for (const Color side : both_colors) {
    if (moves(side) == 0) continue;
    record.set_tag(fmt::format("{}Accuracy", color_name(side)), std::to_string(accuracy(side)));
    record.set_tag(fmt::format("{}Faults", color_name(side)), faults_text(side));
  }
}

}  // namespace gambeta::analysis
