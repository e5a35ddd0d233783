// A just-in-time compiler for straight-line gates. With AVX-512 a gate is one `vpternlog`, and with
// AVX2 it is its shortest formula of two-input instructions. Registers are allocated by Belady's
// rule: the whole stretch is known, so the value that is needed furthest ahead is the one to spill.

#include "oddsmith/engines/simulation/kernels/machine_code.hpp"

#ifdef ODDSMITH_JIT

#include <xbyak/xbyak.h>

#include <algorithm>
#include <limits>
#include <span>

#include "oddsmith/engines/simulation/kernels/formulas.hpp"

namespace oddsmith::sliced {
namespace {

constexpr std::size_t never = std::numeric_limits<std::size_t>::max();

/// One vector instruction.
struct Logic {
  struct Operand {
    Node row;
    unsigned table = 0;           ///< Which of its gate's inputs it is.
    std::size_t nextUse = never;  ///< The next instruction to read this value.
  };

  Formula::Operation operation;  ///< None for any function of three inputs, given by `table`.
  TruthTable table;
  bool isReadLater;
  Operand result;
  std::size_t arity = 0;
  std::array<Operand, 3> inputs{};

  std::span<Operand> operands() { return {inputs.data(), arity}; }
};

void addTernary(std::vector<Logic>& code, const Gate& gate) {
  Logic logic{Formula::Operation::None, gate.table, gate.isReadLater, {gate.result}};
  for (std::size_t i = 0; i < 3; ++i) {
    if (i == 0 || gate.inputs[i] != zerosNode)
      logic.inputs[logic.arity++] = {gate.inputs[i], input::all[i]};
  }
  code.push_back(logic);
}

/// Adds the instructions for part of a gate's formula, and returns the row of that part.
Node addFormula(std::vector<Logic>& code, const Gate& gate, TruthTable part, Node working) {
  const auto [operation, left, right] = formulas[part];
  if (operation == Formula::Operation::None) {
    const auto* which = std::ranges::find(input::all, part);
    return part == 0 ? zerosNode : gate.inputs[static_cast<std::size_t>(which - input::all.data())];
  }
  const Node first = addFormula(code, gate, left, working);
  const Node second = addFormula(code, gate, right, working + 1);
  code.push_back({operation, 0, false, {working}, 2, {{{first}, {second}}}});
  return working;
}

void addBinary(std::vector<Logic>& code, const Gate& gate, Node working) {
  const Node row = addFormula(code, gate, gate.table, working);
  if (row != working) code.push_back({Formula::Operation::Or, 0, false, {}, 2, {{{row}, {row}}}});
  code.back().result = {gate.result};
  code.back().isReadLater = gate.isReadLater;
}

/// Writes each stretch as a loop over the vectors of a plane. When it runs out of registers, it
/// gives up the value whose next use is furthest away.
class Assembler : public Xbyak::CodeGenerator {
 public:
  Assembler(std::size_t bytes, Node rows, MachineCode::Vectors vectors)
      : CodeGenerator(bytes, Xbyak::DontSetProtectRWE),
        isWide_(vectors == MachineCode::Vectors::Avx512),
        firstWorkingRow_(rows),
        nextUse_(rows + MachineCode::workingRows, never),
        registerOf_(nextUse_.size(), never),
        registers_(isWide_ ? 32 : 16) {}

  MachineCode::Function add(const Stretch& stretch) {
    std::vector<Logic> code;
    for (const Gate& gate : stretch.gates)
      isWide_ ? addTernary(code, gate) : addBinary(code, gate, firstWorkingRow_);
    findNextUses(code);

    int3();  // Sanitizers read the bytes before a function.
    align(16);
    const auto function = getCurr<MachineCode::Function>();
    endbr64();
    lea(rax, ptr[rdi + sizeof(Plane)]);
    Xbyak::Label column;
    L(column);
    for (now_ = 0; now_ < code.size(); ++now_) emit(code[now_]);
    CodeGenerator::add(rdi, isWide_ ? 64 : 32);
    cmp(rdi, rax);
    jne(column, T_NEAR);
    vzeroupper();
    ret();
    return function;
  }

 private:
  struct Held {
    Node row = zerosNode;
    std::size_t nextUse = never;  ///< Never, if the register is free.
    bool isStored = true;
  };

  void findNextUses(std::vector<Logic>& code) {
    for (std::size_t i = code.size(); i-- > 0;) {
      code[i].result.nextUse = std::exchange(nextUse_[code[i].result.row], never);
      for (Logic::Operand& each : code[i].operands()) each.nextUse = nextUse_[each.row];
      for (const Logic::Operand& each : code[i].operands()) nextUse_[each.row] = i;
    }
    for (Logic& logic : code) {
      for (const Logic::Operand& each : logic.operands()) nextUse_[each.row] = never;
    }
  }

  Xbyak::Xmm vector(std::size_t number) const {
    return {isWide_ ? Xbyak::Operand::ZMM : Xbyak::Operand::YMM, static_cast<int>(number)};
  }
  Xbyak::Address memory(Node row) const { return ptr[rdi + row * sizeof(Plane)]; }
  bool isHeld(Node row) const { return registerOf_[row] != never; }
  Xbyak::Xmm held(Node row) const { return vector(registerOf_[row]); }

  void release(std::size_t number) {
    Held& each = registers_[number];
    if (each.nextUse != never) registerOf_[each.row] = never;
    each = {};
  }

  std::size_t freeRegister() {
    const auto furthest = std::ranges::max_element(registers_, {}, &Held::nextUse);
    const auto number = static_cast<std::size_t>(furthest - registers_.begin());
    if (!furthest->isStored) vmovaps(memory(furthest->row), vector(number));
    release(number);
    return number;
  }

  void hold(std::size_t number, const Held& value) {
    if (value.nextUse == never) return;
    registers_[number] = value;
    registerOf_[value.row] = number;
  }

  void load(Node row) {
    if (isHeld(row)) return;
    const std::size_t number = freeRegister();
    vmovaps(vector(number), memory(row));
    hold(number, {row, now_});
  }

  void emit(Logic& logic) {
    for (const Logic::Operand& each : logic.operands()) {
      if (each.nextUse != never) load(each.row);
    }
    const std::size_t number = isWide_ ? emitTernary(logic) : emitBinary(logic);
    for (const Logic::Operand& each : logic.operands()) {
      if (!isHeld(each.row)) continue;
      if (each.nextUse == never) {
        release(registerOf_[each.row]);
      } else {
        registers_[registerOf_[each.row]].nextUse = each.nextUse;
      }
    }
    if (logic.isReadLater) vmovaps(memory(logic.result.row), vector(number));
    hold(number, {logic.result.row, logic.result.nextUse, logic.isReadLater});
  }

  /// The first operand is overwritten, and only the last may be in memory.
  std::size_t emitTernary(Logic& logic) {
    const auto operands = logic.operands();
    const auto rank = [&](const Logic::Operand& each) {
      return !isHeld(each.row) ? 2 : each.nextUse == never ? 0 : 1;
    };
    for (std::size_t i = 0; i + 1 < operands.size(); ++i)
      std::iter_swap(&operands[i], std::ranges::min_element(operands.subspan(i), {}, rank));
    if (operands.size() == 3) load(operands[1].row);

    const Node first = operands.front().row;
    const bool overwritesFirst = rank(operands.front()) == 0;
    const std::size_t number = overwritesFirst ? registerOf_[first] : freeRegister();
    const Xbyak::Xmm out = vector(number);
    if (!overwritesFirst) withOperand(first, [&](const auto& from) { vmovaps(out, from); });

    std::array<unsigned, 3> moved{};
    for (std::size_t i = 0; i < operands.size(); ++i) {
      const auto* from = std::ranges::find(input::all, operands[i].table);
      moved[static_cast<std::size_t>(from - input::all.data())] = i == 0 ? input::a
                                                                  : i + 1 == operands.size()
                                                                      ? input::c
                                                                      : input::b;
    }
    const Xbyak::Xmm middle = operands.size() == 3 ? held(operands[1].row) : out;
    withOperand(operands.back().row, [&](const auto& last) {
      vpternlogd(out, middle, last, compose(logic.table, moved));
    });
    return number;
  }

  std::size_t emitBinary(Logic& logic) {
    using enum Formula::Operation;
    Node left = logic.inputs[0].row;
    Node right = logic.inputs[1].row;
    if (!isHeld(left) && logic.operation != AndNot) std::swap(left, right);
    load(left);
    const auto dying = std::ranges::find_if(logic.operands(), [&](const Logic::Operand& each) {
      return each.nextUse == never && isHeld(each.row);
    });
    const std::size_t number =
        dying != logic.operands().end() ? registerOf_[dying->row] : freeRegister();
    withOperand(right, [&](const auto& second) {
      if (logic.operation == And) vpand(vector(number), held(left), second);
      if (logic.operation == Or) vpor(vector(number), held(left), second);
      if (logic.operation == Xor) vpxor(vector(number), held(left), second);
      if (logic.operation == AndNot) vpandn(vector(number), held(left), second);
    });
    return number;
  }

  void withOperand(Node row, auto use) { isHeld(row) ? use(held(row)) : use(memory(row)); }

  bool isWide_;
  Node firstWorkingRow_;
  std::vector<std::size_t> nextUse_;     ///< By row.
  std::vector<std::size_t> registerOf_;  ///< By row.
  std::vector<Held> registers_;
  std::size_t now_ = 0;
};

}  // namespace

MachineCode MachineCode::compile(const std::vector<Step>& steps, Node rows, Vectors vectors) {
  constexpr std::size_t mostBytesForAGate = 256;  // Pages that are never written cost nothing.
  constexpr std::size_t mostGates = 2'000'000;    // Longer code runs no faster than it is fetched.
  std::size_t gates = 0;
  for (const Step& step : steps) {
    if (const auto* stretch = std::get_if<Stretch>(&step.action))
      gates += stretch->gates.size() + 1;
  }
  if (gates == 0 || gates > mostGates) return {};
  // On Windows the code is on the heap, where making it read-only must not touch a neighbour.
  constexpr std::size_t page = 4096;
  const std::size_t bytes = (gates * mostBytesForAGate + page - 1) / page * page;
  try {
    const auto assembler = std::make_shared<Assembler>(bytes, rows, vectors);
    MachineCode code{.memory = assembler};
    for (const Step& step : steps) {
      const auto* stretch = std::get_if<Stretch>(&step.action);
      code.functions.push_back(stretch != nullptr ? assembler->add(*stretch) : nullptr);
    }
    assembler->setProtectModeRE();
    return code;
  } catch (const Xbyak::Error&) {
    return {};
  }
}

}  // namespace oddsmith::sliced

#else

oddsmith::sliced::MachineCode oddsmith::sliced::MachineCode::compile(
    const std::vector<Step>& /*steps*/, Node /*rows*/, Vectors /*vectors*/) {
  return {};
}

#endif
