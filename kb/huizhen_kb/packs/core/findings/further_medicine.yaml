pancreatic_drain_fluid:
  name: {zh: 引流液淀粉酶升高, en: High amylase in drain fluid}
  kind: lab
  zh: [引流液~淀粉酶]
  en: [drain~amylase]
splenic_cavity:
  name: {zh: 脾内液性病灶, en: Fluid-filled lesion in the spleen}
  kind: imaging
  zh: [脾(脏|)(内|)~(液性暗区|囊性|无回声)]
  en: [(cystic|fluid) lesion~spleen]
tight_anal_canal:
  name: {zh: 肛管狭小, en: Tight anal canal}
  kind: sign
  zh: [(肛门|肛管)~(不能|难以)通过~(食指|手指), 肛管~瘢痕环]
  en: [anus~admit~finger]
vaginal_splinting:
  name: {zh: 需按压阴道助排便, en: Presses on the vagina to defaecate}
  zh: [(按压|手压)~(阴道|会阴)~排便]
  en: [splint~vagina]
arsenic_exposure:
  name: {zh: 接触砷剂, en: Arsenic exposure}
  kind: exposure
  zh: [砒霜, 雄黄, 高砷]
  en: [arsenic~(exposure|well water), Mees lines]
benzene_exposure:
  name: {zh: 职业性苯接触, en: Benzene exposure}
  kind: exposure
  parents: [chemical_exposure]
  zh: [苯作业, (制鞋|喷漆)(工|厂)]
  en: [exposed to benzene]
antiserum_exposure:
  name: {zh: 注射异种血清, en: Antiserum injection}
  kind: exposure
  zh: [注射~(抗毒素|抗蛇毒血清|抗毒血清)]
  en: [(antivenom|antitoxin|antithymocyte globulin)]
intracranial_narrowing:
  name: {zh: 颅内大动脉管腔变窄, en: Narrowed intracranial artery}
  kind: imaging
  zh: [(大脑中|基底|大脑前)动脉~狭窄]
  en: [stenosis~(middle cerebral|basilar) artery]
visual_motion_dizziness:
  name: {zh: 复杂视觉环境中头晕加重, en: Dizzy in busy surroundings}
  parents: [dizziness]
  zh: [(超市|商场|人多)~头晕]
  en: [(dizzy|dizziness)~(supermarket|scrolling|crowds)]
nodules_along_lymphatics:
  name: {zh: 沿淋巴管成串结节, en: Nodules along a lymphatic}
  kind: sign
  zh: [沿淋巴管~(结节|排列), 结节~串珠状]
  en: [nodules~(up|along)~(forearm|lymphatics)]
microfilariae_seen: {name: {zh: 查见微丝蚴, en: Microfilariae seen}, kind: lab, zh: [微丝蚴], en: [microfilariae]}
