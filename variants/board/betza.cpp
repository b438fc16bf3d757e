#include "variants/board/betza.hpp"

#include <algorithm>
#include <array>
#include <cstdlib>
#include <string>

#include "variants/board/input_error.hpp"
#include "variants/board/text.hpp"

namespace gambeta {
namespace {

struct Atom {
  char letter;
  int longer;
  int shorter;
};

constexpr std::array<Atom, 11> atoms{{{'W', 1, 0},
                                      {'F', 1, 1},
                                      {'D', 2, 0},
                                      {'N', 2, 1},
                                      {'A', 2, 2},
                                      {'H', 3, 0},
                                      {'C', 3, 1},
                                      {'L', 3, 1},
                                      {'Z', 3, 2},
                                      {'J', 3, 2},
                                      {'G', 3, 3}}};

bool is_one_of(char letter, std::string_view letters) { return letters.find(letter) != std::string_view::npos; }
bool is_vertical(char letter) { return is_one_of(letter, "fbv"); }
bool is_horizontal(char letter) { return is_one_of(letter, "lrs"); }

bool points(char letter, int files, int ranks) {
  switch (letter) {
    case 'f': return ranks > 0;
    case 'b': return ranks < 0;
    case 'v': return ranks != 0;
    case 'r': return files > 0;
    case 'l': return files < 0;
    case 's': return files != 0;
    default: return true;
  }
}

/// One part of a piece: modifiers, an atom and a range.
class Part {
 public:
  /// Takes the part off the front of `rest`.
  Part(std::string_view& rest, bool forgiving) : forgiving_(forgiving) {
    std::size_t end = 0;
    while (end < rest.size() && is_lower(rest[end])) ++end;
    const std::string_view modifiers = rest.substr(0, end);
    text_ = rest.substr(0, end + 1);
    if (end == rest.size()) refuse("betza.no_atom");
    letter_ = rest[end++];
    if (!is_one_of(letter_, "WFDNAHCLZJGKRBQ")) throw InputError(Message("betza.unknown_atom", quote(rest)));
    const bool is_doubled = end < rest.size() && rest[end] == letter_;
    if (is_doubled) ++end;
    if (is_doubled || is_one_of(letter_, "RBQ")) stride_.range = Stride::unlimited;
    if (end < rest.size() && is_digit(rest[end])) {
      const int digit = rest[end++] - '0';
      stride_.range = digit == 0 ? Stride::unlimited : digit;
    }
    text_ = rest.substr(0, end);
    rest.remove_prefix(end);
    atom_text_ = text_.substr(modifiers.size());
    read_modifiers(modifiers);
  }

  void add_to(std::vector<Stride>& strides) const {
    for (const Atom& atom : atoms) {
      if (atom.letter != letter_ && !(atom.letter == 'W' && is_one_of(letter_, "KRQ")) &&
          !(atom.letter == 'F' && is_one_of(letter_, "KBQ"))) {
        continue;
      }
      Stride stride = stride_;
      for (stride.files = -atom.longer; stride.files <= atom.longer; ++stride.files) {
        for (stride.ranks = -atom.longer; stride.ranks <= atom.longer; ++stride.ranks) {
          const int across = std::abs(stride.files);
          const int along = std::abs(stride.ranks);
          if (std::max(across, along) != atom.longer || std::min(across, along) != atom.shorter) continue;
          const auto chooses = [&](std::string_view word) { return is_chosen(word, atom, stride); };
          if (words_.empty() || std::ranges::any_of(words_, chooses)) strides.push_back(stride);
        }
      }
    }
  }

  std::string plain_text() const {
    if (!is_respelt_) return std::string(text_);
    std::string text;
    for (const std::string_view word : words_.empty() ? std::vector<std::string_view>{""} : words_) {
      text.append(modes_).append(word).append(atom_text_);
    }
    return text;
  }

 private:
  void note_repeat() {
    if (!forgiving_) refuse("betza.twice");
    is_respelt_ = true;
  }

  [[noreturn]] void refuse(std::string_view code) const { throw InputError(Message(code, quote(text_))); }

  void read_modifiers(std::string_view modifiers) {
    const auto has = [&](char letter) { return is_one_of(letter, modifiers); };
    stride_.moves = has('m') || !has('c');
    stride_.captures = has('c') || !has('m');
    stride_.initial = has('i');
    stride_.en_passant = has('e');
    if (static_cast<int>(has('n')) + static_cast<int>(has('p')) + static_cast<int>(has('g')) > 1) {
      refuse("betza.two_modes");
    }
    if (has('n')) {
      stride_.mode = Stride::Mode::lame;
      if (!is_one_of(letter_, "NAD") || stride_.range != 1) refuse("betza.lame");
    } else if (has('p') || has('g')) {
      stride_.mode = has('p') ? Stride::Mode::cannon : Stride::Mode::grasshopper;
      if (!is_one_of(letter_, "RBQWFK") || stride_.range < 9) refuse("betza.hopper");
    }
    for (std::size_t at = 0; at < modifiers.size(); ++at) {
      const char first = modifiers[at];
      if (is_one_of(first, "mcinpge")) {
        is_one_of(first, modes_) ? note_repeat() : modes_.push_back(first);
        continue;
      }
      if (!is_vertical(first) && !is_horizontal(first)) {
        throw InputError(Message("betza.unknown_modifier", first, quote(text_)));
      }
      const char second = at + 1 < modifiers.size() ? modifiers[at + 1] : ' ';
      const bool is_pair = second == 'h' || (is_vertical(first) ? is_horizontal(second) : is_vertical(second));
      const std::string_view word = modifiers.substr(at, is_pair ? 2 : 1);
      std::ranges::count(words_, word) > 0 ? note_repeat() : words_.push_back(word);
      if (is_pair) check_pair(first, second);
      if (is_pair || second == first) ++at;
      const std::string_view next = modifiers.substr(at + 1, 1);
      is_respelt_ |= second == first && next.find_first_of(is_vertical(first) ? "lrs" : "fbv") == 0;
    }
  }

  /// Programs disagree about these pairs, so none is guessed at.
  void check_pair(char first, char second) const {
    const bool is_orthogonal = is_one_of(letter_, "WDHR");
    if (is_one_of(letter_, "KQ")) refuse("betza.pair_on_compound");
    if (is_orthogonal ? second == 'h' : is_one_of(first, "vs")) refuse("betza.direction");
  }

  static bool is_chosen(std::string_view word, const Atom& atom, const Stride& stride) {
    const auto agrees = [&](char letter) { return points(letter, stride.files, stride.ranks); };
    if (atom.shorter == 0) return std::ranges::any_of(word, agrees);
    if (!std::ranges::all_of(word, agrees)) return false;
    // Of an oblique leap, the word's last letter chooses the steep or the flat ones.
    const bool is_steep = std::abs(stride.ranks) > std::abs(stride.files);
    return atom.shorter == atom.longer || word.back() == 'h' || is_steep == is_vertical(word.back());
  }

  bool forgiving_;
  bool is_respelt_ = false;
  std::string_view text_;
  std::string_view atom_text_;
  std::string modes_;
  char letter_ = 0;
  Stride stride_;
  std::vector<std::string_view> words_;
};

}  // namespace

std::vector<Stride> read_betza(std::string_view betza) {
  if (betza.size() > max_betza_length) throw InputError(Message("betza.too_long", max_betza_length));
  std::vector<Stride> strides;
  while (!betza.empty()) Part(betza, false).add_to(strides);
  std::sort(strides.begin(), strides.end());
  strides.erase(std::unique(strides.begin(), strides.end()), strides.end());
  return strides;
}

std::string plain_betza(std::string_view betza, bool forgiving) {
  std::string text;
  while (!betza.empty()) text += Part(betza, forgiving).plain_text();
  return text;
}

}  // namespace gambeta
