bloody_airway_fluid:
  name: {zh: 气道涌出血性液体, en: Blood welling from the airway}
  kind: sign
  zh: [(气管插管|气管|口鼻)~(涌出|吸出)~血性]
  en: [blood~endotracheal tube]
unclean_cord_care:
  name: {zh: 不洁断脐, en: Unclean cutting of the cord}
  kind: exposure
  zh: [未消毒~(剪|断)脐]
  en: [cord~cut~unsterile]
exposed_viscera_at_birth:
  name: {zh: 出生时内脏膨出腹壁, en: Viscera outside the abdomen at birth}
  kind: sign
  zh: [肠管~(脱出|突出|暴露)~(腹壁|体外), 脐部~囊膜]
  en: [(bowel|intestines)~outside~abdomen]
prolonged_oxygen_need:
  name: {zh: 长期不能离氧, en: Lasting need for oxygen}
  kind: sign
  zh: [(不能|难以)(离|脱|停)氧, 氧依赖]
  en: [oxygen dependent, still (needs|requires) oxygen]
infant_snuffles:
  name: {zh: 婴儿持续鼻塞伴掌跖脱皮, en: Snuffles with peeling palms and soles}
  kind: sign
  zh: [(掌跖|手足心)~(大疱|脱皮), 母亲~梅毒]
  en: [snuffles, mother~syphilis]
aspirin_in_viral_illness:
  name: {zh: 病毒感染期间服阿司匹林, en: Aspirin during a viral illness}
  kind: exposure
  zh: [(水痘|流感|退热)~阿司匹林]
  en: [aspirin for~(fever|flu|chickenpox)]
sacrococcygeal_mass:
  name: {zh: 骶尾部肿块, en: Mass at the tailbone}
  kind: sign
  parents: [buttock_mass]
  zh: [骶前~(包块|肿物), 骶尾部~肿物]
  en: [(presacral|sacrococcygeal) mass]
bitot_spots:
  name: {zh: 结膜干燥斑, en: Bitot spots}
  kind: sign
  zh: [(毕脱|比托)斑, 角膜软化]
  en: [keratomalacia, foamy~conjunctiva]
centrotemporal_spikes:
  name: {zh: 中央颞区棘波, en: Centrotemporal spikes}
  kind: lab
  parents: [epileptiform_eeg]
  zh: [(中央颞|中央中颞|Rolandic)区~(棘|尖)]
  en: [rolandic spikes]
