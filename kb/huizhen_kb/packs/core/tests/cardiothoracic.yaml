exercise_ecg:
  name: {zh: 运动平板试验, en: Exercise ECG}
  zh: [平板运动试验, 运动负荷心电图]
  en: [exercise stress test, treadmill test]
  cost: 2
  radiation: 0
  invasiveness: 1
ambulatory_blood_pressure:
  name: {zh: 动态血压监测, en: Ambulatory blood pressure monitoring}
  zh: [动态血压]
  en: [ABPM]
  cost: 1
  radiation: 0
  invasiveness: 0
lying_standing_pressure:
  name: {zh: 卧立位血压, en: Lying and standing blood pressure}
  en: [orthostatic vital signs]
  cost: 1
  radiation: 0
  invasiveness: 0
tilt_test: {name: {zh: 直立倾斜试验, en: Head-up tilt test}, cost: 2, radiation: 0, invasiveness: 1}
electrophysiology_study:
  name: {zh: 心内电生理检查, en: Electrophysiology study}
  zh: [心脏电生理检查]
  cost: 4
  radiation: 2
  invasiveness: 3
transoesophageal_echo:
  name: {zh: 经食管超声心动图, en: Transoesophageal echocardiography}
  zh: [经食(管|道)超声]
  en: [TEE]
  cost: 3
  radiation: 0
  invasiveness: 2
cardiac_mri:
  name: {zh: 心脏磁共振, en: Cardiac MRI}
  zh: [心脏(MRI|核磁)]
  en: [cardiac magnetic resonance]
  cost: 4
  radiation: 0
  invasiveness: 1
  contrast: gadolinium
  instead: [echocardiography]
right_heart_catheterisation:
  name: {zh: 右心导管检查, en: Right heart catheterisation}
  cost: 4
  radiation: 1
  invasiveness: 3
pericardiocentesis: {name: {zh: 心包穿刺, en: Pericardiocentesis}, cost: 3, radiation: 0, invasiveness: 3}
ankle_brachial_index:
  name: {zh: 踝肱指数测定, en: Ankle-brachial index measurement}
  cost: 1
  radiation: 0
  invasiveness: 0
limb_cta:
  name: {zh: 肢体动脉CTA, en: CT angiography of the limb}
  zh: [下肢(动脉|血管|)CTA]
  cost: 3
  radiation: 3
  invasiveness: 1
  contrast: iodinated
  instead: [arterial_ultrasound]
lymphoscintigraphy:
  name: {zh: 核素淋巴显像, en: Lymphoscintigraphy}
  cost: 3
  radiation: 1
  invasiveness: 1
  instead: [soft_tissue_ultrasound]
chest_ultrasound:
  name: {zh: 胸腔超声, en: Chest ultrasound}
  zh: [(胸腔|胸水|胸部)(B超|彩超)]
  en: [(lung|pleural|thoracic) ultrasound]
  cost: 1
  radiation: 0
  invasiveness: 0
sputum_tuberculosis_tests:
  name: {zh: 痰结核涂片、核酸及培养, en: "Sputum smear, PCR and culture for tuberculosis"}
  cost: 2
  radiation: 0
  invasiveness: 0
bronchial_challenge:
  name: {zh: 气道反应性测定, en: Bronchial provocation test}
  cost: 2
  radiation: 0
  invasiveness: 1
exhaled_nitric_oxide:
  name: {zh: 呼出气一氧化氮, en: Exhaled nitric oxide}
  en: [FeNO]
  cost: 2
  radiation: 0
  invasiveness: 0
legionella_antigen:
  name: {zh: 军团菌尿抗原检测, en: Legionella urinary antigen test}
  cost: 2
  radiation: 0
  invasiveness: 0
polysomnography:
  name: {zh: 多导睡眠监测, en: Polysomnography}
  zh: [多导睡眠图, 睡眠呼吸监测]
  en: [sleep study]
  cost: 3
  radiation: 0
  invasiveness: 0
sweat_chloride: {name: {zh: 汗液氯离子测定, en: Sweat chloride test}, cost: 2, radiation: 0, invasiveness: 0}
